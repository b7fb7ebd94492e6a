/**
 * Bundles the page as one first script, and the parts that it imports later.
 *
 *     node splitting.js ENTRY BUILD_JSON NAME TRANSLATIONS_JSON
 *
 * It prints JSON: `first` is that script's name, and `files` has each file's text by its name.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";
import { inlineTranslations } from "./translating.js";

const [entry, facts, name, translationsPath] = process.argv.slice(2);
const translations = JSON.parse(readFileSync(translationsPath, "utf8"));

/**
 * An esbuild plugin that keeps the first script in one chunk, by making each later part import all
 * of it. Otherwise esbuild makes a chunk for each set of entry points that share a module.
 */
const keepFirstWhole = {
  name: "keep-first-whole",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path, namespace: "part", pluginData: resolveDir } : undefined,
    );
    onLoad({ filter: /./, namespace: "part" }, ({ path, pluginData: resolveDir }) => ({
      contents: `import ${JSON.stringify(entry)}; export * from ${JSON.stringify(path)};`,
      resolveDir,
    }));
  },
};

const { outputFiles, metafile } = await build({
  entryPoints: [entry],
  alias: { "almanac-build": facts },
  plugins: [keepFirstWhole, inlineTranslations(translations)],
  bundle: true,
  splitting: true,
  format: "esm",
  minify: true,
  charset: "utf8",
  outdir: ".",
  chunkNames: `${name}-[hash]`,
  metafile: true,
  write: false,
  logLevel: "error",
});

// The entry point's own output only imports the first script, so it is left out.
const chunks = outputFiles.filter(({ path }) => basename(path).startsWith(name));
const [{ path: first }] = metafile.outputs[basename(entry)].imports;
const files = Object.fromEntries(chunks.map(({ path, text }) => [basename(path), text]));
// The first move waits for this one, and terser makes it 3% smaller still.
files[first] = (
  await minify(files[first], { module: true, ecma: 2022, compress: { passes: 2 } })
).code;
process.stdout.write(JSON.stringify({ first, files }));
