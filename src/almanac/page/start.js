/**
 * Start a static site's script in the chosen language. Offline that script may be missing, and an
 * address with no language's code then falls back to a language that is cached.
 */

const { dataset } = document.documentElement;
/** @type {Record<string, string>} */
const scripts = JSON.parse(dataset.languages ?? "");
const codes = new Set([
  dataset.language ?? "",
  ...("follows" in dataset ? Object.keys(scripts) : []),
]);

/**
 * Import the script of the first of these languages that can be fetched.
 * @param {string[]} untried
 * @returns {Promise<unknown>}
 */
const start = ([code, ...others]) =>
  import(new URL(scripts[code], location.href).href).catch((error) =>
    others.length ? start(others) : reportError(error),
  );

start([...codes]);

export {};
