"""Writing the site, and what it holds."""

import gzip
import json

import pytest

from almanac.engine import networks
from almanac.languages import folders
from almanac.rules import GAMES, AlmanacError
from almanac.site import builder
from almanac.site.folder import LIST, write
from tests.commands import complaint, output


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LIST)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_the_command_writes_a_page_for_each_game(site, tmp_path, monkeypatch):
    monkeypatch.setattr(builder, "build", lambda _: site)
    assert "The site is in" in output("site", tmp_path / "new" / "folder")
    assert contents(tmp_path / "new" / "folder") == site
    assert {f"{game}/index.html" for game in GAMES} < set(site)
    (tmp_path / "file").touch()
    assert f"cannot write {tmp_path / 'file'}" in complaint("site", tmp_path / "file")


def test_a_later_build_replaces_its_own_files_and_no_others(tmp_path):
    write(tmp_path, {"index.html": b"old", "assets/old.js": b"old"})
    (tmp_path / "CNAME").write_bytes(b"theirs")
    write(tmp_path, {"index.html": b"new", "assets/new.js": b"new"})
    assert contents(tmp_path) == {"index.html": b"new", "assets/new.js": b"new", "CNAME": b"theirs"}


def test_a_folder_with_somebody_elses_page_is_refused_untouched(tmp_path):
    (tmp_path / "index.html").write_bytes(b"theirs")
    with pytest.raises(AlmanacError, match=r"index\.html is not Almanac's"):
        write(tmp_path, {"assets/new.js": b"new", "index.html": b"new"})
    assert contents(tmp_path) == {"index.html": b"theirs"}


def test_an_owners_own_404_page_is_left_in_place(tmp_path):
    (tmp_path / "404.html").write_bytes(b"theirs")
    for _ in range(2):
        write(tmp_path, {"index.html": b"ours", "404.html": b"ours"}, builder.optional_paths())
    assert contents(tmp_path) == {"index.html": b"ours", "404.html": b"theirs"}


def test_the_licences_are_shipped_in_full_and_linked(site):
    notice = site["NOTICE.txt"].decode()
    holders = ("MIT License", "Mozilla Public License Version 2.0", "Python Software Foundation")
    parts = ("libffi", "Zstandard", "libmpdec", "Expat", "HACL*", "bzip2", "Beautiful Soup")
    assert [words for words in holders + parts if words not in notice] == []
    assert b'href="../NOTICE.txt"' in site["leap-year/index.html"]


def test_nothing_outside_the_folder_is_removed(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / LIST).write_text('["../letter.txt"]')
    (tmp_path / "letter.txt").touch()
    write(tmp_path / "site", {})
    assert (tmp_path / "letter.txt").exists()


def test_the_site_keeps_to_its_sizes(site):
    def compressed(*starts):
        files = [file for path, file in site.items() if path.startswith(starts)]
        return sum(min(len(file), len(gzip.compress(file, 6))) for file in files)

    for script in (f"assets/page-{language}-" for language in folders()):
        styles = [path for path in site if path.endswith(".css")]
        assert compressed("index.html", "manifest", *styles, script, "assets/icon") < 150_000
    assert compressed("") - compressed("assets/weights") < 6_000_000
    assert compressed("") < 8_000_000


def test_no_file_is_gzipped_since_a_host_such_as_itch_io_would_have_it_unpacked(site):
    assert [path for path, file in site.items() if file.startswith(b"\x1f\x8b")] == []


def test_games_that_share_a_network_share_its_file(site):
    names = [path.rpartition("-")[0] for path in site if "weights" in path]
    assert "assets/weights-leap-year" in names
    assert len(names) == len({*names}) == len([*networks.FOLDER.iterdir()])


def test_the_manifest_has_what_installing_needs(site):
    manifest = json.loads(site["manifest.json"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "index.html")
    for icon in manifest["icons"]:
        width = int.from_bytes(site[icon["src"]][16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
