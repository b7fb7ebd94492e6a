/**
 * Pyodide builds two small helpers with WebAssembly's garbage collection, which crashes Safari 18.
 * Where one will not compile, it uses JavaScript instead. So they are refused in every browser: a
 * worker cannot tell an iPad from a Mac. This must run before Pyodide's own modules do.
 */

const HELPERS = /JsvError_Check|trampoline_call/;
const LARGEST_HELPER = 4096;

/**
 * Throw a CompileError if these bytes are one of Pyodide's two helper modules.
 * @param {AllowSharedBufferSource} bytes
 */
function refuseHelper(bytes) {
  if (bytes.byteLength > LARGEST_HELPER || !HELPERS.test(new TextDecoder().decode(bytes))) return;
  throw new WebAssembly.CompileError("garbage collection is not to be used");
}

if (self.WebAssembly) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
