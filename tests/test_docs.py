"""The docs' links lead somewhere, and their examples run. Those in Python are doctests."""

import json
import re
import shlex

import pytest

import almanac
from almanac.deals.catalogue import grade_of
from almanac.rules import find_game
from almanac.rules.deck.shuffle import shuffled
from tests.commands import output
from tests.servers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
RECORDS = re.findall(r"```\n(Almanac record .*?)```", TEXT, re.DOTALL)
TRIED_ELSEWHERE = ("site", "train", "--scheduler")
"""Their own tests give them a folder, a small scale or a cluster."""
COMMANDS = [
    line
    for line in re.findall(r"^almanac ([a-z]+ .*)", TEXT, re.MULTILINE)
    if not set(line.split()) & set(TRIED_ELSEWHERE)
]


def test_each_record_is_a_game():
    assert RECORDS
    assert all(almanac.read_record(text).moves for text in RECORDS)


@pytest.mark.parametrize("line", COMMANDS)
def test_each_command_runs(line, tmp_path, monkeypatch):
    """Surveys are cut to three deals."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "deck.txt").write_text(" ".join(map(str, shuffled(617, 1))))
    (tmp_path / "game.txt").write_text(RECORDS[0])
    player = re.search(r">>> (def thrifty.*?)\n\n", TEXT, re.DOTALL)[1]
    (tmp_path / "mine.py").write_text(player.replace("\n... ", "\n"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    command, _, source = re.sub(r"--deals \S+", "--deals 1-3 --jobs 1", line).partition(" < ")
    stdin = (tmp_path / source).read_bytes() if source else b""
    assert output(*shlex.split(command, comments=True), stdin=stdin)


def test_each_route_answers_as_is_shown(client):
    examples = re.findall(r"\| `GET (/\S+)` \| `(\{.*\})` \|", TEXT)
    assert len(examples) == 2
    for path, shown in examples:
        shown, found = json.loads(shown), client.get(path).json()
        if "kind=" in path:  # It is drawn at random, so the one shown is looked up.
            assert grade_of(find_game(shown["game"]), int(shown["deal"])) == shown["grade"]
            found["deal"] = shown["deal"]
        assert found == shown
    path, body = re.search(r"curl http://[^/]+(\S+) .*\n +-d '(.*)'", TEXT).groups()
    assert client.post(path, json=json.loads(body)).is_success
