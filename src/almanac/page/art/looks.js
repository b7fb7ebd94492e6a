/**
 * The tables that a player may choose. `looks.css` has their colours, and `backs.svg` their card
 * backs.
 */

export const LOOKS = ["green", "spring", "summer", "autumn", "winter"];

/** Return the name of the table's look that the page now has. */
export const currentLook = () => document.documentElement.dataset.look ?? "green";
