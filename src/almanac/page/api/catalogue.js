/** The games that the server offers, and its limits. Loaded once, before anything is shown. */

import { getCatalogue } from "./routes.js";

/** @type {import("../types.js").Catalogue} */
export const catalogue = { games: [], limits: { moves: 0, bytes: 0 } };

export async function loadCatalogue() {
  Object.assign(catalogue, await getCatalogue());
}

/** @param {string} name */
export const findGame = (name) => catalogue.games.find((game) => game.name === name);
