"""Whole pages, the same from the server and on a static site, in the language that is spoken."""

from collections.abc import Callable, Mapping, Sequence
from importlib.metadata import distribution
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple
from urllib.parse import quote

from babel import Locale
from babel.lists import format_list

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
        *("plaque", "tray", "ending", "coach", "what-if", "dialogs", "article"),
    )
)
_TILE = ("blurb", "hardness", "cards", "twin")


class Front(NamedTuple):
    """Where a front has its pages and files."""

    place_of: Callable[[str], str]
    """The path of a page within its language's folder, by the name of its article."""
    root_from: Callable[[str], str]
    """The way from such a path to the root."""
    files: Callable[[str], str]
    """The path of one of the page's own files, such as `icons/icon-180.png`."""
    styles: Callable[[str], Sequence[str]]
    """The sheets that a page needs at once, by the name of its article."""
    playing: Sequence[str]
    """The scripts of a page with a table."""
    reading: Sequence[str]
    """Those of a page without."""
    in_language: Callable[[str], str] = lambda _: ""
    """The path of the script that plays in a language, if each has its own."""
    policy: str = ""
    """A static site has no headers, so its security policy is in the page."""
    inline: Mapping[str, str] = MappingProxyType({})
    """The scripts that a static site has in its pages themselves, by name."""
    edition: str = ""
    """The name of a static site's build."""

    def path_of(self, name: str, code: str) -> str:
        """Return a page's path from the site's root. With no `code`, it follows the player."""
        return f"{code}/" * bool(code) + self.place_of(name)


def names_of(owner: Owner) -> list[str]:
    """The articles that are published. The home page of a single game is that game's."""
    return [HOME, *(game.name for game in owner.games), *[GUIDE] * has_guide(owner)]


def has_guide(owner: Owner) -> bool:
    return not owner.only_game and any(map(owner.has, figures.habits()))


def addresses_of(owner: Owner) -> list[tuple[str, str]]:
    """Return the language's code, or "", and the article's name of each page of the site."""
    return [(code, name) for code in ("", *owner.languages) for name in names_of(owner)]


def names_of_languages(owner: Owner) -> dict[str, str]:
    """Each in its own words."""
    names = {code: str(Locale.parse(code, sep="-").display_name) for code in owner.languages}
    return {code: name[:1].upper() + name[1:] for code, name in names.items()}


def page(name: str, owner: Owner, front: Front, code: str = "") -> str:
    """Return the page at an address. With no `code` it is in the first language, and its script
    changes it to the player's.
    """
    with languages.speaking(code or owner.languages[0]):
        return _page(name, owner, front, code)


def _page(name: str, owner: Owner, front: Front, code: str) -> str:
    root = front.root_from(front.path_of(name, code))
    subject = owner.only_game.name if owner.only_game else name

    def link(other: str) -> str:
        return root + front.path_of(other, code) or "./"

    facts = facts_on_site(subject, owner)
    listed_name = HOME if owner.only_game else name
    versions = {
        each: (owner.url or root) + front.path_of(listed_name, each) or "./"
        for each in ("", *owner.languages)
    }
    canonical = owner.url and versions[code]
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
        "icon": root + front.files("icons/icon-192.png") if owner.icon else _own_icon(),
        "language": language(),
        "follows": not code,
        "deals": _deals_for(subject, owner) if front.inline and subject != GUIDE else None,
        "languages": {
            each: root + path if subject != GUIDE and (path := front.in_language(each)) else ""
            for each in owner.languages
        },
        "versions": versions,
        "translations": {
            each: root + front.path_of(listed_name, each)
            for each in owner.languages
            if each != language()
        },
        "names": names_of_languages(owner),
        "title_of": title_of_game,
    }
    return (
        texts.templates(language())
        .get_template("page.html")
        .render(values, data=_described(values))
    )


def sitemap(owner: Owner, front: Front) -> str:
    listed = (each for each in addresses_of(owner) if each[1] == HOME or not owner.only_game)
    paths = (front.path_of(name, code) for code, name in listed)
    return (
        texts.templates(language()).get_template("sitemap.xml").render(url=owner.url, paths=paths)
    )


def title_of(name: str, owner: Owner) -> str:
    title = facts_on_site(name, owner)["title"]
    return f"{owner.name}: {title}" if name == HOME else f"{title} · {owner.name}"


def facts_on_site(name: str, owner: Owner) -> Data:
    """Return an article's facts. The guide's name the games that it covers on this site."""
    facts = facts_of(name)
    if name != GUIDE:
        return facts
    titles = [title_of_game(game) for game in owner.games if game.name in figures.habits()]
    locale = Locale.parse("en-GB" if language() == languages.ENGLISH else language(), sep="-")
    games = format_list(titles, locale=locale)
    return {key: text.replace("{games}", games) for key, text in facts.items()}


def _deals_for(name: str, owner: Owner) -> Data:
    """Return the known deals that a page needs at once: its own game's, or at home every game's."""
    deals = answers.page_catalogue()["deals"]
    return {game.name: deals[game.name] for game in owner.games if name in (HOME, game.name)}


def _own_icon() -> str:
    """Return the icon as an address. A file would be fetched again at each change of address."""
    return "data:image/svg+xml," + quote((PAGE / "icons" / "icon.svg").read_bytes(), safe="/=:")


def own_licence() -> str:
    licence = distribution("almanac-solitaire").read_text("licenses/LICENSE")
    return f"This site runs on Almanac, which is under this licence.\n\n{licence}"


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
    kind = "VideoGame" if game else "WebPage" if values["name"] == GUIDE else "WebSite"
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
        "genre": "Solitaire",
        "gamePlatform": "Web browser",
        "playMode": "SinglePlayer",
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
