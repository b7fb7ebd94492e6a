/** Naming the site's caches. */

/**
 * Return the name of one build's cache, which is also the name of the lock that its users hold.
 * Every site on a host sees the caches of all, so the name includes the site's folder.
 * @param {URL} root The site's folder.
 * @param {string} edition The build's identifier.
 */
export const cacheName = (root, edition) => `almanac ${root.pathname} ${edition}`;
