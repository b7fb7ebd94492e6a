/** The browser's Save-Data preference. */

/** Return whether the player has asked their browser to fetch no more than it must. */
export const savesData = () => Boolean(/** @type {any} */ (navigator).connection?.saveData);
