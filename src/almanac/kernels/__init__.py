"""Compiled search, shared by the solver and the fair player.

numba turns these modules into LLVM's code, and `linking` makes that into native code or
WebAssembly. Python never calls them: `almanac.engine` calls what they were compiled to. Only
`interface`, `fingerprint` and `machine.host` can be imported without numba.

Glossary:

- An *entry* is a function that the engine can call. `interface` says how.
- A *state* is a position packed into bytes. Its layout is private to its family's `state`.
- A *node* is a state stored in a `Table`, known by its index there.
- The *value* of a state is the network's log-odds of winning if the next move is a draw.
- A *line* is a list of moves. Those of a search leave out the automatic moves.
- A *layer* is all that can be reached from some states without a draw. An *exit* is a
  state from which the next layer may start.
- A *bucket* is a set of similar states, which share a quota so that a search stays varied.
- A *proof* is an exhaustive search. It is the only way to know that a position is lost.

Kernels allocate nothing. Their workspaces are named tuples of arrays, taken from an `Arena`.
An index is never negative: see `machine.jit`.
"""
