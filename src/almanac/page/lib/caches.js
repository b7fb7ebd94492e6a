/**
 * The name of one build's cache, and of the lock that its users hold. Every site on a host sees the
 * caches of all, so the name begins with the site's folder.
 * @param {URL} root
 * @param {string} edition
 */
export const cacheName = (root, edition) => `almanac ${root.pathname} ${edition}`;
