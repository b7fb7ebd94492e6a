/**
 * Chooses the language before anything else is fetched: the address's, else the player's choice,
 * else the browser's. On a static site each has a script of its own.
 */

{
  const { dataset, lang } = document.documentElement;
  /** @type {Record<string, string>} */
  const scripts = JSON.parse(dataset.languages ?? "");
  const [offered, wanted] = [Object.keys(scripts), [...navigator.languages]];
  try {
    wanted.unshift(JSON.parse(localStorage["almanac:settings:all"]).language || "");
  } catch {} // There may be no settings, or no storage.
  const tags = [...(lang === offered[0] ? wanted : []), lang];
  const code = tags
    .flatMap((tag) => [tag, tag.split("-")[0]])
    .find((each) => offered.includes(each));
  const href = scripts[code ?? lang];
  dataset.language = code;
  if (href)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "preload", as: "script", href }),
    );
}
