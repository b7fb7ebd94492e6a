/** The games on offer, and the engine's limits. Filled in once, before anything is shown. */

/** @type {import("../types.js").Catalogue} */
export const catalogue = { games: [], limits: { moves: 0, bytes: 0 } };

/** @param {string} name */
export const findGame = (name) => catalogue.games.find((game) => game.name === name);
