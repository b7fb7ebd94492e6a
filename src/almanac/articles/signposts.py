"""Signposts: the small error pages that say why an address has no game, and link to the site.

A build cannot know what an earlier one published, and many hosts ignore `404.html`. So every
address that any Almanac site can have gets a page.
"""

from collections.abc import Callable, Sequence

from almanac.articles import documents, texts
from almanac.articles.documents import SiteLayout
from almanac.articles.owner import Owner
from almanac.articles.texts import GUIDE
from almanac.languages import speaking, t

Wording = Callable[[], tuple[str, str]]
"""A function that returns a heading and a paragraph, in the language in use."""


def not_found(owner: Owner, layout: SiteLayout) -> str:
    """Return `404.html`, which a host may send for an address at any depth."""
    return _render_signpost(owner, layout, _no_page_words, owner.languages, owner.url)


def offline(owner: Owner, layout: SiteLayout) -> str:
    """Return the page for an address that the browser has not cached and cannot reach."""
    return _render_signpost(owner, layout, _no_connection_words, owner.languages, href="")


def for_absent_pages(owner: Owner, layout: SiteLayout) -> dict[str, str]:
    """Return, by path, a page for each address of a game or a language that is left out."""
    offered = documents.article_names(owner)
    pages = {}
    for code, name in absent_addresses(owner):
        path = layout.path_of(name, code)
        root = layout.root_from(path)
        languages = [code] if code in owner.languages else owner.languages
        if name in offered:
            href = f"{root}{layout.path_of(name, '')}index.html"
            page = _render_signpost(
                owner, layout, _no_language_words, languages, href, forwards=True
            )
        else:
            href = f"{root}{code}/index.html" if code in owner.languages else f"{root}index.html"
            page = _render_signpost(
                owner, layout, _no_page_words if name == GUIDE else _no_game_words, languages, href
            )
        pages[f"{path}index.html"] = page
    return pages


def absent_addresses(owner: Owner) -> list[tuple[str, str]]:
    """Return the language's code, or "", and the article's name of each page that is left out."""
    offered = {*documents.page_addresses(owner)}
    return [address for address in documents.page_addresses(Owner()) if address not in offered]


def _no_page_words() -> tuple[str, str]:
    return t("There is no page here"), t(
        "The address may be mistyped, or its game may no longer be offered."
        " Your saved games are not affected."
    )


def _no_game_words() -> tuple[str, str]:
    return t("This game is not offered here"), t(
        "If you have played it here, your games of it are still kept, and are in every export."
    )


def _no_language_words() -> tuple[str, str]:
    return t("This language is not offered here"), t("The same page is there in another language.")


def _no_connection_words() -> tuple[str, str]:
    return t("This page needs a connection"), t("The games can be played without one.")


def _render_signpost(
    owner: Owner,
    layout: SiteLayout,
    wording: Wording,
    languages: Sequence[str],
    href: str,
    forwards: bool = False,
) -> str:
    """Return a page with these words in each language, and a link to `href`.

    With no `href`, the page's script looks for the site's folder. With `forwards`, it follows the
    link by itself.
    """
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
        scripts=layout.inline,
    )
