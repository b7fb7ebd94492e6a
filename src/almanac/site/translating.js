/**
 * An esbuild plugin that puts each translation in the place of its English, so that a player
 * downloads one language only. A call is then given its translation, which the page's table of
 * words does not have, so it is shown as it stands.
 */

import { readFile } from "node:fs/promises";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";

const LANGUAGE_MODULE = "/language.js";
const CONTEXT_SEPARATOR = "\x04";

/**
 * For each function of `lib/language.js` that takes a message: how many of its first arguments are
 * text, the catalogue's key for those, and what they become, given the translation's forms.
 */
const SINGLE = { texts: 1, key: ([message]) => message, translated: ([form]) => [form] };
const FUNCTIONS = {
  t: SINGLE,
  term: SINGLE,
  tc: {
    texts: 2,
    key: (texts) => texts.join(CONTEXT_SEPARATOR),
    translated: ([form]) => ["", form],
  },
  tn: { texts: 2, key: ([one]) => one, translated: ([one, other = one]) => [one, other] },
};

/**
 * Return the plugin for one language.
 * @param {Record<string, string[]>} translations Each message's forms, by its key in the catalogue.
 */
export function inlineTranslations(translations) {
  return {
    name: "inline-translations",
    setup({ onLoad }) {
      if (!Object.keys(translations).length) return;
      onLoad({ filter: /\.js$/, namespace: "file" }, async ({ path }) => ({
        contents: translate(await readFile(path, "utf8"), translations),
      }));
    },
  };
}

/**
 * Return a module's source with the translations in place of the messages in its calls.
 * @param {string} source
 * @param {Record<string, string[]>} translations
 */
function translate(source, translations) {
  const program = parse(source, { ecmaVersion: "latest", sourceType: "module" });
  const functions = importedFunctions(program);
  const edits = [];
  walk(program, {
    CallExpression(call) {
      const called = functions.get(call.callee.name);
      if (called) edits.push(...editsFor(call, called, translations));
    },
  });
  let result = source;
  for (const { start, end, text } of edits.sort((a, b) => b.start - a.start)) {
    result = result.slice(0, start) + text + result.slice(end);
  }
  return result;
}

/**
 * Return the rows of `FUNCTIONS` that a module imports, by the names that it gives them.
 * @param {import("acorn").Program} program
 */
function importedFunctions(program) {
  const specifiers = program.body
    .filter(
      ({ type, source }) => type === "ImportDeclaration" && source.value.endsWith(LANGUAGE_MODULE),
    )
    .flatMap((declaration) => declaration.specifiers);
  return new Map(specifiers.map(({ local, imported }) => [local.name, FUNCTIONS[imported?.name]]));
}

/**
 * Return the replacements for a call's messages: none if they are computed or have no translation.
 * @param {import("acorn").CallExpression} call
 * @param {typeof SINGLE} called
 * @param {Record<string, string[]>} translations
 */
function editsFor(call, called, translations) {
  const literals = call.arguments.slice(0, called.texts);
  if (!literals.every(({ value }) => typeof value === "string")) return [];
  const key = called.key(literals.map(({ value }) => value));
  if (!Object.hasOwn(translations, key)) return [];
  const texts = called.translated(translations[key]);
  return literals.map(({ start, end }, index) => ({
    start,
    end,
    text: JSON.stringify(texts[index]),
  }));
}
