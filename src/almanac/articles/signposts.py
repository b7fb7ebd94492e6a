"""The small pages at addresses that have no game: each says why, and leads back into the site.

A build cannot know what an earlier one published, and many hosts ignore `404.html`. So every
address that any Almanac site can have gets a page.
"""

from collections.abc import Callable, Sequence

from almanac.articles import documents, texts
from almanac.articles.documents import Front
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE
from almanac.languages import speaking, t

Wording = Callable[[], tuple[str, str]]
"""It gives a heading and a paragraph, in the language that is spoken."""


def not_found(owner: Owner, front: Front) -> str:
    """Return the page that a host may send for an address at any depth."""
    return _signpost(owner, front, _no_page, owner.languages, owner.url)


def offline(owner: Owner, front: Front) -> str:
    """Return the page for an address that the browser has not kept and cannot reach."""
    return _signpost(owner, front, _no_connection, owner.languages, href="")


def for_absent_pages(owner: Owner, front: Front) -> dict[str, str]:
    """Return, by path, a page for each address of a game or a language that is left out."""
    offered, pages = documents.names_of(owner), {}
    for code, name in absent_addresses(owner):
        path = front.path_of(name, code)
        root = front.root_from(path)
        languages = [code] if code in owner.languages else owner.languages
        if name in offered:
            href = f"{root}{front.path_of(name, '')}index.html"
            page = _signpost(owner, front, _no_language, languages, href, forwards=True)
        else:
            href = f"{root}{code}/index.html" if code in owner.languages else f"{root}index.html"
            page = _signpost(owner, front, _no_page if name == GUIDE else _no_game, languages, href)
        pages[f"{path}index.html"] = page
    return pages


def absent_addresses(owner: Owner) -> list[tuple[str, str]]:
    """Return the language's code, or "", and the article's name of each page that is left out."""
    offered = {*documents.addresses_of(owner)}
    return [address for address in documents.addresses_of(Owner()) if address not in offered]


def _no_page() -> tuple[str, str]:
    return t("There is no page here"), t(
        "The address may be mistyped, or its game may no longer be offered."
        " Your saved games are not affected."
    )


def _no_game() -> tuple[str, str]:
    return t("This game is not offered here"), t(
        "If you have played it here, your games of it are still kept, and are in every export."
    )


def _no_language() -> tuple[str, str]:
    return t("This language is not offered here"), t("The same page is there in another language.")


def _no_connection() -> tuple[str, str]:
    return t("This page needs a connection"), t("The games can be played without one.")


def _signpost(
    owner: Owner,
    front: Front,
    wording: Wording,
    languages: Sequence[str],
    href: str,
    forwards: bool = False,
) -> str:
    """With no `href`, the page's script looks for the site's folder."""
    words = {}
    for code in languages:
        with speaking(code):
            heading, paragraph = wording()
            link = t("Go to {site}", site=owner.name)
        words[code] = {"heading": heading, "words": paragraph, "link": link}
    template = texts.templates(languages[0]).get_template("signpost.html")
    return template.render(
        owner=owner,
        texts=words,
        languages=dict.fromkeys(languages, ""),
        href=href,
        forwards=forwards,
        scripts=front.inline,
    )
