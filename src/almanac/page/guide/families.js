/** The few words of the table that differ by family. The rules' own words are in the articles. */

/** @import {Family} from "../types.js" */

/** `draw` is on the main button, and `order` is that of dealing. @type {Record<Family, {draw: string, order: string, goal: (base: string) => string}>} */
export const WORDS = {
  cross: {
    draw: "Draw",
    goal: (base) => `Build each corner up in suit from its ${base}.`,
    order: "Spring’s card; then north, west, centre, east and south; then the stock from its top",
  },
  aces: {
    draw: "Deal",
    goal: () => "Build every ace up to a king, in any suits.",
    order: "each row from the left, with or without the aces",
  },
};
