"""Making the kernels into native code or WebAssembly, and keeping the result."""
