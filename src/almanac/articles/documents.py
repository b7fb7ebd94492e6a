"""Whole pages, the same from the server and on a static site, in the language that is spoken."""

from collections.abc import Callable, Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from babel import Locale

from almanac import languages
from almanac.articles import figures, texts
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE, HOME, facts_of, language, title_of_game
from almanac.deals import todays
from almanac.rules import Game
from almanac.service import Data, answers

PAGE = Path(__file__).parents[1] / "page"
STYLES = tuple(
    f"styles/{name}.css"
    for name in (
        *("theme", "looks", "widgets", "cards", "home", "stage", "board"),
        *("plaque", "tray", "coach", "dialogs", "article"),
    )
)
_START = (
    'document.head.append(Object.assign(document.createElement("script"),'
    ' {src: document.querySelector("link[as=script]").href}))'
)
_TILE = ("blurb", "hardness", "cards", "twin")


class Front(NamedTuple):
    """Where a front has its pages and files."""

    path_of: Callable[[str], str]
    """The path of a page from the site's root, by the name of its article."""
    root_from: Callable[[str], str]
    """The way from such a path to the root."""
    files: Callable[[str], str]
    """The path of one of the page's own files, such as `icons/icon-180.png`."""
    styles: Sequence[str]
    playing: Sequence[str]
    """The scripts of a page with a table."""
    reading: Sequence[str]
    """Those of a page without."""
    in_language: Callable[[str], str] = lambda _: ""
    """The path of the script that plays in a language, if each has its own."""
    policy: str = ""
    """A static site has no headers, so its security policy and its watchman are in the page."""


def names_of(owner: Owner) -> list[str]:
    """The articles that are published. The home page of a single game is that game's."""
    return [HOME, *(game.name for game in owner.games), *[GUIDE] * has_guide(owner)]


def has_guide(owner: Owner) -> bool:
    return not owner.only_game and any(map(owner.has, figures.habits()))


def path_of(name: str, owner: Owner, front: Front, code: str | None = None) -> str:
    """A page's path from the site's root."""
    code = code or language()
    return f"{code}/" * (code != owner.languages[0]) + front.path_of(name)


def names_of_languages(owner: Owner) -> dict[str, str]:
    """Each in its own words."""
    names = {code: str(Locale.parse(code, sep="-").display_name) for code in owner.languages}
    return {code: name[:1].upper() + name[1:] for code, name in names.items()}


def page(name: str, owner: Owner, front: Front) -> str:
    root = front.root_from(path_of(name, owner, front))
    subject = owner.only_game.name if owner.only_game else name

    def link(other: str) -> str:
        return root + path_of(other, owner, front) or "./"

    facts = facts_of(subject)
    paths = {
        code: path_of(HOME if owner.only_game else name, owner, front, code)
        for code in owner.languages
    }
    canonical = owner.url and owner.url + paths[language()]
    preview = front.files(f"previews/{subject if owner.has(subject) else owner.games[0]}.jpg")
    values = {
        "owner": owner,
        "front": front,
        "root": root,
        "link": link,
        "name": subject,
        "game": next((game for game in owner.games if game.name == subject), None),
        "title": title_of(subject, owner),
        "facts": facts,
        "facts_of": facts_of,
        "canonical": canonical,
        "preview": (owner.url or root) + preview,
        "body": texts.body_of(subject, owner, link, has_guide(owner)),
        "has_guide": has_guide(owner),
        "has_table": subject != GUIDE,
        "scripts": own_scripts(),
        "language": language(),
        "languages": {
            code: front.in_language(code) and root + front.in_language(code) for code in paths
        },
        "versions": {code: (owner.url or root) + path or "./" for code, path in paths.items()},
        "names": names_of_languages(owner),
        "title_of": title_of_game,
    }
    return (
        texts.templates(language())
        .get_template("page.html")
        .render(values, data=_described(values))
    )


def not_found(owner: Owner) -> str:
    """A host sends it at any depth, so it names no file."""
    return (
        texts.templates(language())
        .get_template("not-found.html")
        .render(owner=owner, language=language())
    )


def sitemap(owner: Owner, front: Front) -> str:
    names = [HOME] if owner.only_game else names_of(owner)
    paths = (path_of(name, owner, front, code) for code in owner.languages for name in names)
    return (
        texts.templates(language()).get_template("sitemap.xml").render(url=owner.url, paths=paths)
    )


def title_of(name: str, owner: Owner) -> str:
    title = facts_of(name)["title"]
    return f"{owner.name}: {title}" if name == HOME else f"{title} · {owner.name}"


def own_licence() -> str:
    licence = distribution("almanac-solitaire").read_text("licenses/LICENSE")
    return f"This site runs on Almanac, which is under this licence.\n\n{licence}"


def own_scripts() -> dict[str, str]:
    """Those that a static site has in the page itself. The last runs once the styles are there."""
    scripts = {
        name: (PAGE / f"{name}.js").read_text("utf-8") for name in ("language-choice", "watchman")
    }
    return scripts | {"start": _START}


def catalogue(owner: Owner) -> Data:
    """What the page's script knows before it shows anything."""
    whole = answers.page_catalogue()
    games = [
        game | _tile(each)
        for each in owner.games
        for game in whole["games"]
        if game["name"] == each.name
    ]
    return whole | {
        "games": games,
        "deals": {game.name: whole["deals"][game.name] for game in owner.games},
        "site": {"name": owner.name},
        "languages": names_of_languages(owner),
        "todays": todays.among(owner.games),
        "titles": {name: title_of(name, owner) for name in names_of(owner)},
    }


def _tile(game: Game) -> Data:
    """What is not words is given only in English."""
    own, title = facts_of(game.name), title_of_game(game)
    with languages.speaking(None):
        facts = facts_of(game.name) | own
    return {key: facts.get(key) for key in _TILE} | {
        "title": title,
        "heading": own.get("heading", title),
    }


def _described(values: dict[str, Any]) -> Data:
    """The page in schema.org's terms."""
    game, owner = values["game"], values["owner"]
    kind = (
        ["VideoGame", "WebApplication"]
        if game
        else "WebPage"
        if values["name"] == GUIDE
        else "WebSite"
    )
    data = {
        "@context": "https://schema.org",
        "@type": kind,
        "name": title_of_game(game)
        if game
        else values["title"]
        if kind == "WebPage"
        else owner.name,
        "description": values["facts"]["description"],
        "inLanguage": language(),
        **({"url": values["canonical"], "image": values["preview"]} if owner.url else {}),
    }
    if not game:
        return data
    return data | {
        **({"alternateName": game.aliases} if game.aliases else {}),
        "applicationCategory": "GameApplication",
        "genre": "Solitaire",
        "operatingSystem": "Any",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
