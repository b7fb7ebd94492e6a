/** Starting Pyodide from our own files. */

/** @import {Python} from "pyodide" */
/** @import {Files} from "./files.js" */

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
const fetchAsUsual = self.fetch;

/** @param {Response} response */
export const unzipped = ({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });

/**
 * Python with Almanac imported. Importing takes most of a start, so the memory as it then stands is
 * kept on the device, and later starts begin from that. Pyodide's interface for this is private,
 * which is one reason that its version is pinned.
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {Promise<ArrayBuffer>} unzipping The library.
 * @param {Files} files
 */
export async function startPython(compiling, unzipping, files) {
  const [interpreter, library, memory] = await Promise.all([compiling, unzipping, files.memory()]);
  if (memory) {
    try {
      const python = await load(interpreter, library, { _loadSnapshot: memory });
      python.runPython("import random; random.seed()");
      return python;
    } catch (error) {
      console.warn("Starting afresh:", error);
    }
  }
  const python = await load(interpreter, library, { _makeSnapshot: true });
  python.runPython("import almanac.site.worker");
  files.keepMemory(python.makeMemorySnapshot());
  return python;
}

/**
 * Pyodide would fetch its interpreter and its library itself, unchecked, and hang if that failed.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @param {object} options
 * @returns {Promise<Python>}
 */
function load(module, library, options) {
  self.fetch = async (url, options) =>
    String(url).startsWith("pyodide:") ? new Response(EMPTY_ZIP) : fetchAsUsual(url, options);
  return new Promise((resolve, reject) => {
    self.onunhandledrejection = ({ reason }) => reject(reason);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instantiating = WebAssembly.instantiate(module, imports);
      instantiating.catch(reject);
      return { module, instance: await instantiating };
    };
    loadPyodide({
      ...options,
      indexURL: "pyodide:/",
      env: { PYTHONPATH: "/library" },
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      fsInit: async (files) => unpack(library, files),
    }).then(resolve, reject);
  });
}

/** `packing.py` describes a bundle. @param {ArrayBuffer} bundle @param {Python["FS"]} files */
export function unpack(bundle, files) {
  const bytes = new Uint8Array(bundle);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [path, size] of Object.entries(index)) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
