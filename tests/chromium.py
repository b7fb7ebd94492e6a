"""Find Chromium for the browser tests. Run as a module, install it if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "ALMANAC_CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def find(playwright):
    """Return Chromium's path, from the setting, PATH or Playwright in that order, or else None."""
    if named := os.environ.get(SETTING):
        return shutil.which(named) or sys.exit(f"{SETTING} is {named!r}, which is not a program.")
    for name in NAMES:
        if on_path := shutil.which(name):
            return on_path
    downloaded = playwright.chromium.executable_path
    return downloaded if Path(downloaded).exists() else None


def find_shell():
    """Return the path of Chromium's headless shell, which costs the tests a quarter less.

    Return None if it is absent, or if the setting names a browser.
    """
    return None if os.environ.get(SETTING) else shutil.which(SHELL)


def launch(playwright, path=None, flags=()):
    """Start the Chromium at `path`, or else the one that `find` gives, and return the browser."""
    path = path or find(playwright)
    if path is None:
        raise RuntimeError(f"No Chromium: run `python3 run.py test`, or set {SETTING}.")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def install():
    """Install Chromium from Debian's packages if running as root, or else through Playwright."""
    may_use_apt = shutil.which("apt-get") and os.geteuid() == 0
    if may_use_apt:
        subprocess.call(["apt-get", "update", "-qq"])
        packages = ["apt-get", "install", "-qq", "--no-install-recommends", "chromium", SHELL]
        settings = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        if subprocess.call(packages, env=settings, stdout=subprocess.DEVNULL) == 0:
            return
    libraries = ["--with-deps"] if may_use_apt else []
    subprocess.call(
        [sys.executable, "-m", "playwright", "install", "--no-shell", *libraries, "chromium"]
    )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        if not find(playwright):
            sys.exit(f"Chromium could not be installed. Put it on PATH, or its path in {SETTING}.")
