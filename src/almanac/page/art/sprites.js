/** The drawings, which are loaded once and then used by name. */

import { byId, svg } from "../lib/dom.js";

/**
 * Add sheets of SVG drawings to the page, so that they can be used by name.
 * @param {string[]} sheets The text of each.
 */
export function addSprites(sheets) {
  for (const text of sheets) {
    byId("sprites").append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  }
}

/**
 * Return an SVG element that shows the named drawing, moved and scaled. A plain path is copied,
 * which is much lighter than a `use`.
 * @param {string} name
 * @param {import("../lib/dom.js").Attributes} attributes
 */
export function sprite(name, x = 0, y = 0, scale = 1, attributes = {}) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  const drawing = document.getElementById(name);
  if (drawing?.matches("path:not([transform])")) {
    const own = drawing.getAttributeNames().map((key) => [key, drawing.getAttribute(key)]);
    return svg("path", { ...Object.fromEntries(own), id: null, transform, ...attributes });
  }
  return svg("use", { href: `#${name}`, transform, ...attributes });
}

/**
 * Return the named icon, for a button.
 * @param {string} name
 */
export function icon(name) {
  return picture("icon", "0 0 24 24", sprite(`icon-${name}`));
}

/**
 * Return a season's emblem.
 * @param {number} season From 1, spring, to 4.
 */
export function emblem(season) {
  return picture(`emblem season-${season}`, "-12 -12 24 24", sprite(`season-${season}`));
}

/**
 * Return a suit's symbol, to stand in a line of text.
 * @param {string} suit
 */
export function suitMark(suit) {
  return picture(`suit-mark suit-${suit}`, "-11 -11 22 22", sprite(`suit-${suit}`));
}

/**
 * Return an `svg` element with these parts, which screen readers pass over.
 * @param {string} className
 * @param {string} viewBox
 * @param {SVGElement[]} parts
 */
export function picture(className, viewBox, ...parts) {
  return svg("svg", { class: className, viewBox, "aria-hidden": "true" }, ...parts);
}
