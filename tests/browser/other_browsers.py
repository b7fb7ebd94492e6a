"""Firefox and WebKit, through Selenium. Run as a module, as root on Debian, install them."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

TOOLS = Path(sys.prefix, "browser-tools")
PROGRAMS = {"firefox": ("firefox-esr", "geckodriver"), "webkit": ("WebKitWebDriver", "Xvfb")}
PACKAGES = ("firefox-esr", "webkit2gtk-driver", "xvfb")


def find(program):
    """Return a program's path, from PATH or from the tools installed here, or None."""
    return shutil.which(program) or shutil.which(program, path=TOOLS / "bin")


def missing(browser):
    """Return the names of the programs that a browser needs and that cannot be found."""
    return [program for program in PROGRAMS[browser] if not find(program)]


@contextmanager
def firefox():
    """Start a headless Firefox, and yield its driver."""
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    """Start WebKit on a virtual screen, since it has no headless mode, and yield its driver."""
    screen = [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with ExitStack() as stack:
        display = stack.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        stack.callback(display.terminate)
        settings = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        service = WebKitService(find("WebKitWebDriver"), env=settings)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


def install():
    """Install the browsers from Debian, and geckodriver, which it lacks, from conda-forge."""
    if not all(map(find, ("firefox-esr", *PROGRAMS["webkit"]))):
        subprocess.check_call(["apt-get", "update", "-qq"])
        subprocess.check_call(
            ["apt-get", "install", "-qq", "--no-install-recommends", *PACKAGES],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            stdout=subprocess.DEVNULL,
        )
    if not find("geckodriver"):
        subprocess.check_call(
            ["micromamba", "create", "-qy", "-p", TOOLS, "-c", "conda-forge", "geckodriver"]
        )


if __name__ == "__main__":
    install()
