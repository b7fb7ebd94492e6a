/** Starting Pyodide from our own files. */

/** @import {Python} from "pyodide" */

import "./no-wasm-gc.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
const fetchAsUsual = self.fetch;

/**
 * Return a response with the body decompressed. The site's files are in zlib's format, since some
 * hosts tell the browser to unpack whatever looks like gzip.
 * @param {Response} response
 */
export const unpacked = ({ body }) =>
  new Response(body?.pipeThrough(new DecompressionStream("deflate")), {
    headers: { "Content-Type": "application/wasm" },
  });

/**
 * Compile the interpreter, and return a running Python that has the library's modules.
 * @param {Promise<Response>} interpreter
 * @param {Promise<Response>} library
 */
export async function startPython(interpreter, library) {
  const [module, bundle] = await Promise.all([
    WebAssembly.compileStreaming(interpreter.then(unpacked)),
    library.then((response) => unpacked(response).arrayBuffer()),
  ]);
  return load(module, bundle);
}

/**
 * Start Pyodide with this compiled interpreter and this library. Left to itself it would fetch
 * them, unchecked, and hang if that failed.
 * @param {WebAssembly.Module} module
 * @param {ArrayBuffer} library
 * @returns {Promise<Python>}
 */
function load(module, library) {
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
      indexURL: "pyodide:/",
      env: { PYTHONPATH: "/library" },
      lockFileContents: { info, packages: {} },
      createPyodideModule,
      fsInit: async (files) => extractBundle(library, files),
    }).then(resolve, reject);
  });
}

/**
 * Write each file of a bundle into Python's file system. `packing.py` describes the format.
 * @param {ArrayBuffer} bundle
 * @param {Python["FS"]} files
 */
function extractBundle(bundle, files) {
  const bytes = new Uint8Array(bundle);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  for (const [path, size] of Object.entries(index)) {
    writeFile(path, bytes.subarray(start, start + size), files);
    start += size;
  }
}

/**
 * Write a file into Python's file system, and make its folders.
 * @param {string} path
 * @param {Uint8Array} content
 * @param {Python["FS"]} files
 */
export function writeFile(path, content, files) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, content, { canOwn: true });
}
