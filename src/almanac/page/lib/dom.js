/** Building elements. Text only ever enters the page as text. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {Record<string, Attribute>} Attributes */

/**
 * An HTML element. A function under `onclick` and its like listens; false and null are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dressed(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dressed(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace all that an element holds.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Tells the styles how long some words are, so that a longer language gets smaller print.
 * @template {HTMLElement} Holder
 * @param {Holder} element
 * @param {string[]} lines Those that must not be broken: by default, its words.
 */
export function fitted(element, lines = element.textContent?.split(" ") ?? []) {
  element.style.setProperty("--letters", String(Math.max(...lines.map((line) => line.length))));
  return element;
}

/** What each element was last given. @type {WeakMap<Element, Node>} */
const drafts = new WeakMap();

/**
 * The same, unless it was last given just that. This spares the browser painting it again, and
 * leaves alone what the browser has translated.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const draft = h("div", {}, ...children);
  if (draft.isEqualNode(drafts.get(element) ?? null)) return;
  drafts.set(element, draft.cloneNode(true));
  element.replaceChildren(...draft.childNodes);
}

/**
 * An element that comes with the page.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Put an absolutely positioned element somewhere.
 * @param {HTMLElement} element
 * @param {{x: number, y: number, width?: number, height?: number}} box
 */
export function put({ style }, { x, y, width, height }) {
  style.left = `${x}px`;
  style.top = `${y}px`;
  if (width !== undefined) style.width = `${width}px`;
  if (height !== undefined) style.height = `${height}px`;
}

/**
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}
