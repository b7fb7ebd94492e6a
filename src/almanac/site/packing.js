/** Runs `packing.py` in Pyodide, under Node. Its arguments are the package and a folder to fill. */

import { loadPyodide } from "pyodide";

const [source, out] = process.argv.slice(2);
// The bytecode keeps its line numbers, but not the columns, which serve only to underline source.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
python.mountNodeFS("/home/pyodide/almanac", source);
python.mountNodeFS("/out", out);
try {
  python.pyimport("almanac.site.packing").write_bundle("/out");
} catch (error) {
  // Node would quote the megabyte of minified script that threw, and exit before it got to why.
  console.error(String(error));
  process.exitCode = 1;
}
