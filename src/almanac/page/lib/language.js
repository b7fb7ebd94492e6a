/**
 * The player's language: the twin of `almanac.languages`, which says how a message is written.
 * The words are filled in before anything is shown, so no module may ask for them as it loads.
 */

/** @typedef {Record<string, unknown>} Parts */

export const language = {
  code: "en",
  /** The translations, by the English. @type {Record<string, string | string[]>} */
  words: {},
};

const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** Ours is British English, with the day before the month. */
export const locale = () => (language.code === "en" ? "en-GB" : language.code);

/** A card or a rank, with the other forms that a translation may ask for. */
class Term {
  /** @param {string} text Such as `8|a=an 8`. */
  constructor(text) {
    const [plain, ...others] = text.split("|");
    this.plain = plain;
    /** @type {Record<string, string>} */
    this.forms = Object.fromEntries(others.map((other) => other.split("=")));
  }

  toString() {
    return this.plain;
  }
}

/** @param {string} message @param {Parts} parts */
export const t = (message, parts = {}) => filled(String(language.words[message] ?? message), parts);

/** For English that has several meanings. @param {string} context @param {string} message @param {Parts} parts */
export const tc = (context, message, parts = {}) =>
  filled(String(language.words[`${context}\x04${message}`] ?? message), parts);

/** The form that suits `{count}`. @param {string} one @param {string} other @param {number} count @param {Parts} parts */
export function tn(one, other, count, parts = {}) {
  const forms = language.words[one] ?? [one, other];
  const { rules, kinds, numbers } = counting();
  const form = forms[Math.min(kinds.indexOf(rules.select(count)), forms.length - 1)];
  return filled(form, { ...parts, count: numbers.format(count) });
}

/** @param {string} message @param {Parts} parts */
export const term = (message, parts = {}) => new Term(t(message, parts));

/** With "and". @param {unknown[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items.map(String));

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {{code: string, rules: Intl.PluralRules, kinds: string[], numbers: Intl.NumberFormat} | undefined} */
let counter;

/** These are slow to make. A catalogue lists its plurals in the order that Unicode gives them. */
function counting() {
  if (counter?.code === language.code) return counter;
  const rules = new Intl.PluralRules(locale());
  const own = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  const kinds = PLURALS.filter((kind) => own.includes(kind));
  counter = { code: language.code, rules, kinds, numbers: new Intl.NumberFormat(locale()) };
  return counter;
}

/** @param {string} message @param {Parts} parts */
const filled = (message, parts) =>
  message.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form = "") => {
    const value = parts[name];
    const words = String((value instanceof Term && value.forms[form.toLowerCase()]) || value);
    return /^[A-Z]/.test(form) ? capitalised(words) : words;
  });
