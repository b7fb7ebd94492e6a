"""Waiting for the static site's service worker to keep a build's files, or to take up another."""

_IS_PAGE_KEPT = """async () => {
    const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    // A language's pages are the last of the page's files to be kept.
    const root = (await navigator.serviceWorker.getRegistration())?.scope;
    const hasPages = kept.flat().some(({url}) => url.startsWith(`${root}assets/pages-`));
    return hasPages && navigator.serviceWorker.controller?.scriptURL === `${root}offline.js`;
}"""
_KEPT_ADDRESSES = """async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).flat().map(({url}) => url);
}"""
_UPGRADE = """() => {
    navigator.serviceWorker.oncontrollerchange = () => (window.isUpgraded = true);
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def until_page_is_kept(table):
    """Wait until the page works offline, and return the table. Python is not fetched for this."""
    table.eventually(lambda: table.page.evaluate(_IS_PAGE_KEPT), True)
    return table


def kept_assets(table):
    """Return the names, without their digests, of the assets that are in any cache."""
    return {
        url.rpartition("/")[2].rpartition("-")[0] for url in table.page.evaluate(_KEPT_ADDRESSES)
    }


def look_for_upgrade(table):
    """Come back to the tab, and wait until the host's new service worker has taken over."""
    table.page.evaluate(_UPGRADE)
    table.eventually(lambda: table.page.evaluate("window.isUpgraded"), True)
