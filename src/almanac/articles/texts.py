"""Reading and rendering the articles, in the language in use. Each language's folder has them.

A file opens with front matter, which is TOML between lines of `+++`. It goes on as Markdown in
which Jinja fills in the figures, pictures and links. A file whose name starts with `_` is a part
that others include.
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
HOME = "home"
GUIDE = "how-to-win"

_markdown = MarkdownIt("commonmark", {"xhtmlOut": False}).enable("table")


def language() -> str:
    """Return the code of the language in use, which is English if none was asked for."""
    return languages.asked.get()


@cache
def templates(code: str) -> Environment:
    """Return the Jinja environment for the page's templates and one language's articles."""
    environment = Environment(
        loader=FileSystemLoader([FOLDER, languages.folders()[code]]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: languages.decimal(value) if isinstance(value, float) else value,
    )
    environment.policies["json.dumps_kwargs"] = {"sort_keys": False, "separators": (",", ":")}
    environment.globals["t"] = languages.t
    environment.filters["number"] = languages.number
    return environment


def title_of_game(game: Game) -> str:
    """Return a game's title in the language in use."""
    return str(front_matter_of(game.name).get("name", game.title))


def front_matter_of(name: str) -> dict[str, Any]:
    """Return an article's front matter: its `title` and `description`, and a game's tile."""
    return tomllib.loads(_read_article(language(), name)[0])


def render_body(name: str, owner: Owner, link: Callable[[str], str], has_guide: bool) -> Markup:
    """Return an article as HTML. `link` returns the address of another article by its name."""

    def link_to(page: str, words: str) -> Markup:
        """Return a link to another article, or only its words if this site lacks that article."""
        if not (owner.has(page) or (page == GUIDE and has_guide)):
            return Markup.escape(words)
        return Markup('<a href="{}" data-page="{}">{}</a>').format(link(page), page, words)

    game = next((game for game in owner.games if game.name == name), None)
    text = (
        templates(language())
        .from_string(_read_article(language(), name)[1])
        .render(
            site=_escape_markdown(owner.name),
            owner=owner,
            game=game,
            has_guide=has_guide,
            kin=_other_games(game, owner),
            front_matter_of=front_matter_of,
            title_of=title_of_game,
            wins=figures.wins,
            habits=figures.habits(),
            link=link_to,
            pictures=pictures,
        )
    )
    return Markup(_markdown.render(text))


@cache
def _read_article(code: str, name: str) -> tuple[str, str]:
    """Return the front matter and the Markdown of an article in a language."""
    _, facts, body = (languages.folders()[code] / f"{name}.md").read_text("utf-8").split("+++\n", 2)
    return facts, body


def _other_games(game: Game | None, owner: Owner) -> list[Game]:
    """Return the site's other games, those of this game's family first."""
    others = (other for other in owner.games if other != game)
    return sorted(others, key=lambda other: game is not None and other.family != game.family)


def _escape_markdown(words: str) -> Markup:
    """Return the words with their punctuation as entities, which Markdown and HTML leave alone."""
    return Markup("".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in words))
