"""The manual agrees with the code: its links, paths, names, figures and examples.

The examples in Python run as doctests.
"""

import json
import re
import shlex

import pytest
import typer

import almanac
from almanac.articles import figures
from almanac.cli import app
from almanac.deals.catalogue import grade_of
from almanac.rules import find_game
from almanac.rules.deck.shuffle import shuffled
from almanac.rules.house_rules import HOUSE_RULES
from tests.commands import output
from tests.servers import ROOT

README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [README, ROOT / "CHANGELOG.md", *MANUAL]
ODDS = ROOT / "docs" / "studying" / "odds.md"
PACKAGE = ROOT / "src" / "almanac"

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def read(page):
    return page.read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", read(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def section(page, heading):
    """Return the text between a heading and the next one."""
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", read(page), re.MULTILINE | re.DOTALL)[1]


def rows(text):
    """Return the other cells of each table row in the text, by the row's first cell."""
    lines = re.findall(r"^\| (.*) \|$", text, re.MULTILINE)
    return {first: rest for first, *rest in (line.split(" | ") for line in lines)}


TEXT = "\n".join(map(read, [README, *MANUAL]))
RECORDS = re.findall(r"```\n(Almanac record .*?)```", TEXT, re.DOTALL)
TRIED_ELSEWHERE = ("site", "train", "--scheduler")
"""Commands whose own tests give them a folder, a small scale or a cluster."""
COMMANDS = [
    line
    for line in dict.fromkeys(re.findall(r"^almanac ([a-z]+ [^#\n]*[^#\s])", TEXT, re.MULTILINE))
    if not set(line.split()) & set(TRIED_ELSEWHERE)
]


@every_page
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', read(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    links = [f"({page.relative_to(ROOT).as_posix()})" for page in MANUAL]
    assert [link for link in links if link not in read(README)] == []


def test_every_source_path_in_the_manual_exists():
    folders = {path.name for path in PACKAGE.iterdir()} | {"src", "tests", "scripts", "benchmarks"}
    paths = set(re.findall(r"(?:`|python )([\w-]+/[\w/.*-]+)", TEXT))
    modules = re.findall(r"python -m ((?:scripts|benchmarks|tests)\.\w+)", TEXT)
    paths |= {module.replace(".", "/") + ".py" for module in modules}
    sources = [path for path in paths if path.split("/")[0] in folders]
    assert len(sources) > 50
    assert [path for path in sources if not [*ROOT.glob(path), *PACKAGE.glob(path)]] == []


def test_every_name_in_the_manual_is_in_the_code():
    """This catches a renamed field, function or constant, though not a name in the wrong place."""
    folders = [PACKAGE, *(ROOT / name for name in ("tests", "scripts", "benchmarks"))]
    files = [file for each in folders for kind in ("*.py", "*.js") for file in each.rglob(kind)]
    code = "\n".join(map(read, [ROOT / "run.py", *files]))
    quoted = re.findall(r"`([A-Za-z_][\w.]*)(?:\([^`]*\))?`", TEXT)
    names = {part for name in quoted for part in name.split(".")}
    assert len(names) > 100
    words = set(re.findall(r"\w+", code))
    assert {name for name in names if not {name, name.lower()} & words} == set()


def test_the_manual_shows_every_public_name():
    shown = re.findall(r"(?:`|almanac\.)(\w+)", TEXT)
    assert set(almanac.__all__) - set(shown) == set()


def test_the_manual_shows_every_command_and_option():
    for name, command in typer.main.get_command(app).commands.items():
        assert f"almanac {name}" in TEXT
        for parameter in command.params:
            spellings = [*parameter.opts, *parameter.secondary_opts]
            if parameter.param_type_name == "option":
                assert any(spelling in TEXT for spelling in spellings), (name, spellings)


def test_the_manual_shows_every_route(client):
    for path, methods in client.get("/api/v1/openapi.json").json()["paths"].items():
        for method in methods:
            assert f"{method.upper()} {path.partition('{')[0]}" in TEXT


def test_the_rules_page_lists_every_house_rule():
    text = section(ROOT / "docs" / "playing" / "rules.md", "House rules")
    expected = [
        (family, key, written_values(list(values)))
        for family, rules in HOUSE_RULES.items()
        for key, values in rules.items()
    ]
    assert re.findall(r"^\| (\w+) \| `(\w+)` \| (.*?) \|", text, re.MULTILINE) == expected


def written_values(values):
    if values[0].isdigit():
        return f"{values[0]} to {values[-1]}"
    return ", ".join(f"`{value}`" for value in values)


@pytest.mark.parametrize("game", almanac.GAMES, ids=str)
def test_the_odds_are_those_that_the_articles_give(game):
    wins = figures.wins(game.name)
    solver = wins["solver"]
    deals, won, lost, *_ = rows(section(ODDS, "With every card in view"))[game.title]
    assert deals == f"{solver.deals:,}"
    count = "all" if solver.won == solver.deals else f"{solver.won:,}"
    assert won.startswith(f"{count}: {solver.rate} ")
    assert lost.startswith(f"{solver.lost / solver.deals:.2%}" if solver.lost else "none")

    cells = rows(section(ODDS, "Without looking"))[game.title]
    for player, (won, home) in ((wins["fair"], cells[:2]), (wins["simple"], cells[2:])):
        assert won.startswith(f"{player.won:,}: {player.rate} ")
        assert home == f"{player.home:.1f}"
    assert rows(read(README))[game.title] == [solver.rate, wins["fair"].rate]


@pytest.mark.parametrize("change", ["passes=2", "wrap=no", "spaces=waste"])
def test_the_odds_under_house_rules_are_those_that_the_article_gives(change):
    name = f"four-seasons,{change}"
    wins = figures.wins(name)
    solver = wins["solver"]
    fair = wins["fair"]
    seeing, _, _, blind = rows(section(ODDS, "House rules"))[f"`{name}`"]
    assert seeing.startswith(f"{solver.won:,}: {solver.rate} ")
    assert seeing.endswith("a floor") == (solver.won + solver.lost < solver.deals)
    assert blind.startswith(f"{fair.won:,}: {fair.rate} ")


@pytest.mark.parametrize("game", [game for game in almanac.GAMES if game.par], ids=str)
def test_par_and_the_passes_are_those_that_were_measured(game):
    wins = figures.wins(game.name)
    passes = range(1, game.passes + 1)
    fair = wins["fair"]
    assert game.par == next(n for n in passes if fair.by_pass[n - 1] >= 0.9 * fair.deals)
    for kind, player in (("fair", fair), ("look-ahead", wins["look_ahead"])):
        shares = [f"{player.by_pass[n - 1]:,}: {player.within(n)}" for n in passes]
        assert rows(section(ODDS, "Par"))[f"{game.title}, {kind} hints"] == [str(game.par), *shares]


@pytest.mark.parametrize("name", figures.habits())
def test_the_habits_are_worth_what_the_articles_say(name):
    habits = figures.habits()[name]
    text = section(ODDS, find_game(name).title)
    assert f"wins {habits['wins']}% of deals" in text
    assert [*map(float, re.findall(r"−([\d.]+) ±", text))] == [*habits["costs"].values()]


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
    command, _, source = line.partition(" < ")
    if command.startswith("survey"):
        command += " --deals 1-3 --jobs 1"
    stdin = (tmp_path / source).read_bytes() if source else b""
    assert output(*shlex.split(command), stdin=stdin)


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
