"""Whole pages, the same from the server and on a static site."""

from collections.abc import Callable, Sequence
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from almanac.articles import figures, texts
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE, HOME, facts_of
from almanac.deals import todays
from almanac.service import Data, answers

PAGE = Path(__file__).parents[1] / "page"
STYLES = tuple(
    f"styles/{name}.css"
    for name in (
        *("theme", "looks", "widgets", "cards", "home", "stage", "board"),
        *("plaque", "tray", "coach", "dialogs", "article"),
    )
)
_TILE = ("blurb", "hardness", "cards", "twin")


class Front(NamedTuple):
    """Where a front has its pages and files."""

    path_of: Callable[[str], str]
    """The path of a page from the site's root, by the name of its article."""
    root_from: Callable[[str], str]
    """The way from that page to the root."""
    files: Callable[[str], str]
    """The path of one of the page's own files, such as `icons/icon-180.png`."""
    styles: Sequence[str]
    playing: Sequence[str]
    """The scripts of a page with a table."""
    reading: Sequence[str]
    """Those of a page without."""
    policy: str = ""
    """A static site has no headers, so its security policy and its watchman are in the page."""


def names_of(owner: Owner) -> list[str]:
    """The articles that are published. The home page of a single game is that game's."""
    return [HOME, *(game.name for game in owner.games), *[GUIDE] * has_guide(owner)]


def has_guide(owner: Owner) -> bool:
    return not owner.only_game and any(map(owner.has, figures.habits()))


def page(name: str, owner: Owner, front: Front) -> str:
    root = front.root_from(name)
    subject = owner.only_game.name if owner.only_game else name

    def link(other: str) -> str:
        return root + front.path_of(other) or "./"

    facts = facts_of(subject)
    canonical = owner.url and owner.url + front.path_of(HOME if owner.only_game else name)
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
        "watchman": watchman(),
    }
    return texts.templates.get_template("page.html").render(values, data=_described(values))


def not_found(owner: Owner) -> str:
    """A host sends it at any depth, so it names no file."""
    return texts.templates.get_template("not-found.html").render(owner=owner)


def sitemap(owner: Owner, front: Front) -> str:
    paths = map(front.path_of, [HOME] if owner.only_game else names_of(owner))
    return texts.templates.get_template("sitemap.xml").render(url=owner.url, paths=paths)


def title_of(name: str, owner: Owner) -> str:
    title = facts_of(name)["title"]
    return f"{owner.name}: {title}" if name == HOME else f"{title} · {owner.name}"


def own_licence() -> str:
    licence = distribution("almanac-solitaire").read_text("licenses/LICENSE")
    return f"This site runs on Almanac, which is under this licence.\n\n{licence}"


def watchman() -> str:
    return (PAGE / "watchman.js").read_text("utf-8")


def catalogue(owner: Owner) -> Data:
    """What the page's script knows before it shows anything."""
    whole = answers.page_catalogue()
    games = [
        game | {key: facts_of(game["name"]).get(key) for key in _TILE}
        for each in owner.games
        for game in whole["games"]
        if game["name"] == each.name
    ]
    return whole | {
        "games": games,
        "deals": {game.name: whole["deals"][game.name] for game in owner.games},
        "site": {"name": owner.name},
        "todays": todays.among(owner.games),
        "titles": {name: title_of(name, owner) for name in names_of(owner)},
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
        "name": game.title if game else values["title"] if kind == "WebPage" else owner.name,
        "description": values["facts"]["description"],
        "inLanguage": "en",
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
