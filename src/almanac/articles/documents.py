"""Whole HTML pages, the same from the server and on a static site, in the language in use."""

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
from almanac.articles.texts import GUIDE, HOME, front_matter_of, language, title_of_game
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


class SiteLayout(NamedTuple):
    """Where the server, or a static site, has its pages and their files."""

    place_of: Callable[[str], str]
    """The path of a page within its language's folder, by the name of its article."""
    root_from: Callable[[str], str]
    """The prefix that leads from a page's path to the site's root, such as `../`."""
    files: Callable[[str], str]
    """The path of one of the page's own files, such as `icons/icon-180.png`."""
    styles: Callable[[str], Sequence[str]]
    """The style sheets that a page needs at once, by the name of its article."""
    playing: Sequence[str]
    """The scripts of a page with a card table."""
    reading: Sequence[str]
    """The scripts of a page that is only read, such as the guide."""
    in_language: Callable[[str], str] = lambda _: ""
    """The path of the script that plays in a language, if each has its own."""
    policy: str = ""
    """The Content Security Policy that a static site puts in its pages, as it sets no headers."""
    inline: Mapping[str, str] = MappingProxyType({})
    """The scripts that a static site has in its pages themselves, by name."""
    edition: str = ""
    """The name of a static site's build."""

    def path_of(self, name: str, code: str) -> str:
        """Return a page's path from the site's root, within the folder of any language `code`."""
        folder = f"{code}/" if code else ""
        return folder + self.place_of(name)


def article_names(owner: Owner) -> list[str]:
    """Return the names of the site's articles: home, each game, and any guide."""
    names = [HOME, *(game.name for game in owner.games)]
    return [*names, GUIDE] if has_guide(owner) else names


def has_guide(owner: Owner) -> bool:
    """Return whether the site has How to win: it needs several games, one with measured habits."""
    return not owner.only_game and any(map(owner.has, figures.habits()))


def page_addresses(owner: Owner) -> list[tuple[str, str]]:
    """Return the language's code, or "", and the article's name of each page of the site."""
    return [(code, name) for code in ("", *owner.languages) for name in article_names(owner)]


def language_names(owner: Owner) -> dict[str, str]:
    """Return the name of each of the site's languages in that language, by its code."""
    names = {code: str(Locale.parse(code, sep="-").display_name) for code in owner.languages}
    return {code: name[:1].upper() + name[1:] for code, name in names.items()}


def page(name: str, owner: Owner, layout: SiteLayout, code: str = "") -> str:
    """Return an article's whole HTML page, at the address that has this language's code.

    With no `code` it is in the site's first language, and its script changes it to the player's.
    """
    with languages.speaking(code or owner.languages[0]):
        return _render(name, owner, layout, code)


def _render(name: str, owner: Owner, layout: SiteLayout, code: str) -> str:
    """Fill in the template `page.html` for an article, in the language in use."""
    root = layout.root_from(layout.path_of(name, code))
    subject = owner.only_game.name if owner.only_game else name

    def link(other: str) -> str:
        """Return the address of another article, as this page must write it."""
        return root + layout.path_of(other, code) or "./"

    facts = front_matter_on_site(subject, owner)
    listed_name = HOME if owner.only_game else name
    versions = {
        each: (owner.url or root) + layout.path_of(listed_name, each) or "./"
        for each in ("", *owner.languages)
    }
    canonical = owner.url and versions[code]
    preview = layout.files(f"previews/{subject if owner.has(subject) else owner.games[0]}.jpg")
    values = {
        "owner": owner,
        "layout": layout,
        "root": root,
        "link": link,
        "name": subject,
        "game": next((game for game in owner.games if game.name == subject), None),
        "title": page_title(subject, owner),
        "facts": facts,
        "front_matter_of": front_matter_of,
        "canonical": canonical,
        "preview": (owner.url or root) + preview,
        "body": texts.render_body(subject, owner, link, has_guide(owner)),
        "has_guide": has_guide(owner),
        "has_table": subject != GUIDE,
        "icon": root + layout.files("icons/icon-192.png") if owner.icon else _icon_data_url(),
        "language": language(),
        "follows": not code,
        "deals": _known_deals(subject, owner) if layout.inline and subject != GUIDE else None,
        "languages": {
            each: root + path if subject != GUIDE and (path := layout.in_language(each)) else ""
            for each in owner.languages
        },
        "versions": versions,
        "translations": {
            each: root + layout.path_of(listed_name, each)
            for each in owner.languages
            if each != language()
        },
        "names": language_names(owner),
        "title_of": title_of_game,
    }
    return (
        texts.templates(language())
        .get_template("page.html")
        .render(values, data=_structured_data(values))
    )


def sitemap(owner: Owner, layout: SiteLayout) -> str:
    """Return `sitemap.xml`, which lists each page of the site in each language."""
    listed = (each for each in page_addresses(owner) if each[1] == HOME or not owner.only_game)
    paths = (layout.path_of(name, code) for code, name in listed)
    return (
        texts.templates(language()).get_template("sitemap.xml").render(url=owner.url, paths=paths)
    )


def page_title(name: str, owner: Owner) -> str:
    """Return the text of an article's `<title>`, which includes the site's name."""
    title = front_matter_on_site(name, owner)["title"]
    return f"{owner.name}: {title}" if name == HOME else f"{title} · {owner.name}"


def front_matter_on_site(name: str, owner: Owner) -> Data:
    """Return an article's front matter. In the guide's, `{games}` becomes this site's games."""
    facts = front_matter_of(name)
    if name != GUIDE:
        return facts
    titles = [title_of_game(game) for game in owner.games if game.name in figures.habits()]
    locale = Locale.parse("en-GB" if language() == languages.ENGLISH else language(), sep="-")
    games = format_list(titles, locale=locale)
    return {key: text.replace("{games}", games) for key, text in facts.items()}


def _known_deals(name: str, owner: Owner) -> Data:
    """Return the known deals that a page needs at once: its own game's, or at home every game's."""
    deals = answers.page_catalogue()["deals"]
    return {game.name: deals[game.name] for game in owner.games if name in (HOME, game.name)}


def _icon_data_url() -> str:
    """Return Almanac's icon as a data URL. A file would be fetched at each change of address."""
    return "data:image/svg+xml," + quote((PAGE / "icons" / "icon.svg").read_bytes(), safe="/=:")


def licence_text() -> str:
    """Return Almanac's licence, beneath a line that says what it is."""
    licence = distribution("almanac-solitaire").read_text("licenses/LICENSE")
    return f"This site runs on Almanac, which is under this licence.\n\n{licence}"


def catalogue(owner: Owner) -> Data:
    """Return what the page's script needs at its start: the site's games, deals and titles."""
    whole = answers.page_catalogue()
    games = [
        game | _home_tile(each)
        for each in owner.games
        for game in whole["games"]
        if game["name"] == each.name
    ]
    return whole | {
        "games": games,
        "deals": {game.name: whole["deals"][game.name] for game in owner.games},
        "site": {"name": owner.name},
        "languages": language_names(owner),
        "todays": todays.among(owner.games),
        "titles": {name: page_title(name, owner) for name in article_names(owner)},
    }


def _home_tile(game: Game) -> Data:
    """Return what the home page's tile shows of a game.

    Front matter that needs no translation is only in the English article, and is taken from there.
    """
    own = front_matter_of(game.name)
    title = title_of_game(game)
    with languages.speaking(None):
        facts = front_matter_of(game.name) | own
    return {key: facts.get(key) for key in _TILE} | {
        "title": title,
        "heading": own.get("heading", title),
    }


def _structured_data(values: dict[str, Any]) -> Data:
    """Return the page's description in schema.org's JSON-LD, from the template's values."""
    game = values["game"]
    owner = values["owner"]
    if game:
        kind = "VideoGame"
        name = title_of_game(game)
    elif values["name"] == GUIDE:
        kind = "WebPage"
        name = values["title"]
    else:
        kind = "WebSite"
        name = owner.name
    data = {
        "@context": "https://schema.org",
        "@type": kind,
        "name": name,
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
