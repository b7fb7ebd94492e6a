/**
 * Choose the language before anything else is fetched. An address with a language's code has that
 * language. Any other follows the player's choice, or else the browser's. On a static site each
 * language has a script of its own.
 */

{
  const { dataset, lang } = document.documentElement;
  /** @type {Record<string, string>} */
  const scripts = JSON.parse(dataset.languages ?? "");
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(String(JSON.parse(localStorage["almanac:settings:all"]).language));
  } catch {} // There may be no settings, or no storage.
  const tags = "follows" in dataset ? wanted.flatMap((tag) => [tag, tag.split("-")[0]]) : [];
  dataset.language = tags.find((tag) => Object.hasOwn(scripts, tag)) ?? lang;
  const href = scripts[dataset.language];
  if (href)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    );
}
