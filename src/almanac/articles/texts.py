"""The articles, each written once for each language, in that language's folder. All here is in the
language that is being spoken.

A file opens with TOML between lines of `+++`, and goes on as Markdown in which Jinja fills in the
figures, pictures and links. A file whose name starts with `_` is a part that others include.
"""

import tomllib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from almanac import languages
from almanac.articles import figures, pictures
from almanac.articles.owner import Owner
from almanac.rules import Game

FOLDER = Path(__file__).parent
HOME, GUIDE = "home", "how-to-win"

_markdown = MarkdownIt("commonmark", {"xhtmlOut": False}).enable("table")


def language() -> str:
    return languages.asked.get() or languages.ENGLISH


@cache
def templates(code: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([FOLDER, languages.folders()[code]]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: languages.decimal(value) if isinstance(value, float) else value,
    )
    environment.policies["json.dumps_kwargs"] = {"sort_keys": False, "separators": (",", ":")}
    environment.globals["t"], environment.filters["number"] = languages.t, languages.number
    return environment


def title_of_game(game: Game) -> str:
    return str(facts_of(game.name).get("name", game.title))


def facts_of(name: str) -> dict[str, Any]:
    """An article's `title` and `description`. A game's also has its `name` and its tile."""
    return tomllib.loads(_parts(language(), name)[0])


def body_of(name: str, owner: Owner, link: Callable[[str], str], has_guide: bool) -> Markup:
    """An article as HTML. `link` gives the address of another by its name."""

    def link_to(page: str, words: str) -> Markup:
        if not (owner.has(page) or (page == GUIDE and has_guide)):
            return Markup.escape(words)
        return Markup('<a href="{}" data-page="{}">{}</a>').format(link(page), page, words)

    game = next((game for game in owner.games if game.name == name), None)
    text = (
        templates(language())
        .from_string(_parts(language(), name)[1])
        .render(
            site=_as_text(owner.name),
            owner=owner,
            game=game,
            has_guide=has_guide,
            kin=_kin(game, owner),
            facts_of=facts_of,
            title_of=title_of_game,
            wins=figures.wins,
            habits=figures.habits(),
            link=link_to,
            pictures=pictures,
        )
    )
    return Markup(_markdown.render(text))


@cache
def _parts(code: str, name: str) -> tuple[str, str]:
    _, facts, body = (languages.folders()[code] / f"{name}.md").read_text("utf-8").split("+++\n", 2)
    return facts, body


def _kin(game: Game | None, owner: Owner) -> list[Game]:
    """The other games, those of the same family first."""
    others = (other for other in owner.games if other != game)
    return sorted(others, key=lambda other: game is not None and other.family != game.family)


def _as_text(words: str) -> Markup:
    """So that neither Markdown nor HTML finds any meaning in them."""
    return Markup("".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in words))
