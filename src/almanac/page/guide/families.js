/** The few words of the table that differ by family. The rules' own words are in the articles. */

/** @import {Family} from "../types.js" */

/** `draw` is on the main button, and `order` is that of dealing. @type {Record<Family, {draw: string, order: string}>} */
export const WORDS = {
  cross: {
    draw: "Draw",
    order: "Spring’s card; then north, west, centre, east and south; then the stock from its top",
  },
  aces: { draw: "Deal", order: "each row from the left, with or without the aces" },
};
