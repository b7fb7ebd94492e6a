/** Building elements. Strings enter the page only as text, and are never parsed as HTML. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */
/** @typedef {Record<string, Attribute>} Attributes */

/**
 * Create an HTML element. An attribute such as `onclick` whose value is a function becomes a
 * listener. Attributes and children that are false, null or undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return populate(document.createElement(tag), attributes, children);
}

/**
 * Create an SVG element. The arguments are those of `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return populate(element, attributes, children);
}

/**
 * Replace an element's children with these, leaving out any that is empty, false or null.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Set an element's `--letters` to the length of its longest line, and return the element. The
 * styles use that to give a longer translation smaller print.
 * @template {HTMLElement} Holder
 * @param {Holder} element
 * @param {string[]} lines The texts that must not be broken: by default, the element's words.
 */
export function fitted(element, lines = element.textContent?.split(" ") ?? []) {
  const longest = Math.max(...lines.map((line) => line.length));
  element.style.setProperty("--letters", String(longest));
  return element;
}

/**
 * For each element, a copy of the children that `refill` last gave it.
 * @type {WeakMap<Element, Node>}
 */
const lastContents = new WeakMap();

/**
 * Replace an element's children, unless they equal those of the last call for that element. This
 * spares the browser a repaint, and leaves alone any text that the browser has translated.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const contents = h("div", {}, ...children);
  if (contents.isEqualNode(lastContents.get(element) ?? null)) return;
  lastContents.set(element, contents.cloneNode(true));
  element.replaceChildren(...contents.childNodes);
}

/**
 * Return the element with this id, which must be in the page's HTML.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Set the position of an absolutely positioned element in pixels, and its size if that is given.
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
 * Give a new element its attributes, listeners and children, and return it.
 * @template {Element} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function populate(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}
