/**
 * Translating messages into the player's language. This is the twin of `almanac.languages`, which
 * says how a message is written. The translations are filled in before anything is shown, so no
 * module may translate a message while it loads.
 */

/**
 * The values for a message's placeholders, by name.
 * @typedef {Record<string, unknown>} Parts
 */

/**
 * @typedef {object} Plurals
 * @property {string} code The language that these are for.
 * @property {Intl.PluralRules} rules
 * @property {string[]} categories The language's plural categories, in a catalogue's order.
 * @property {Intl.NumberFormat} numbers
 */

export const language = {
  code: "en",
  /**
   * The translations, keyed by their English.
   * @type {Record<string, string | string[]>}
   */
  words: {},
};

/** Unicode's plural categories, in the order in which a catalogue lists a message's forms. */
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** Return the locale for dates and numbers. English is British, with the day before the month. */
export const locale = () => (language.code === "en" ? "en-GB" : language.code);

/** The name of a card or a rank, with the grammatical forms that a translation may ask for. */
class Term {
  /** @param {string} text The plain form and then the others, such as `8|a=an 8`. */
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

/**
 * Translate a message, and fill in its placeholders.
 * @param {string} message
 * @param {Parts} parts
 */
export const t = (message, parts = {}) =>
  interpolate(String(language.words[message] ?? message), parts);

/**
 * Translate a message whose English has several meanings. The context says which is meant.
 * @param {string} context
 * @param {string} message
 * @param {Parts} parts
 */
export const tc = (context, message, parts = {}) =>
  interpolate(String(language.words[`${context}\x04${message}`] ?? message), parts);

/**
 * Translate a message in the plural form that suits `count`, which fills its `{count}`.
 * @param {string} one The English singular.
 * @param {string} other The English plural.
 * @param {number} count
 * @param {Parts} parts
 */
export function tn(one, other, count, parts = {}) {
  const forms = language.words[one] ?? [one, other];
  const { rules, categories, numbers } = currentPlurals();
  const index = Math.min(categories.indexOf(rules.select(count)), forms.length - 1);
  return interpolate(forms[index], { ...parts, count: numbers.format(count) });
}

/**
 * Translate the name of a card or a rank, and return it as a Term with all its forms.
 * @param {string} message
 * @param {Parts} parts
 */
export const term = (message, parts = {}) => new Term(t(message, parts));

/**
 * Join items as the player's language does: in English, "a, b and c".
 * @param {unknown[]} items
 */
export const listed = (items) => new Intl.ListFormat(locale()).format(items.map(String));

/**
 * Return the text with its first letter in upper case.
 * @param {string} text
 */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {Plurals | undefined} */
let plurals;

/**
 * Return the plural rules and number format of the player's language. They are slow to make, so
 * they are cached.
 */
function currentPlurals() {
  if (plurals?.code === language.code) return plurals;
  const rules = new Intl.PluralRules(locale());
  const used = /** @type {string[]} */ (rules.resolvedOptions().pluralCategories);
  const categories = PLURAL_CATEGORIES.filter((category) => used.includes(category));
  plurals = { code: language.code, rules, categories, numbers: new Intl.NumberFormat(locale()) };
  return plurals;
}

/**
 * Return the message with each `{name}` replaced by its part. `{name:form}` takes that form of a
 * Term, and `{name:Form}` also capitalises it.
 * @param {string} message
 * @param {Parts} parts
 */
const interpolate = (message, parts) =>
  message.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name, form = "") => {
    const value = parts[name];
    const inflected = value instanceof Term && value.forms[form.toLowerCase()];
    const words = String(inflected || value);
    return /^[A-Z]/.test(form) ? capitalised(words) : words;
  });
