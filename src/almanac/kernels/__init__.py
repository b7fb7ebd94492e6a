"""Compiled search, shared by the solver and the fair player. Importing its modules imports numba.

Glossary:

- A *state* is a position packed into bytes. Its layout is private to `cross` or `aces`.
- A *node* is a state stored in a `Table`, known by its index there.
- The *value* of a state is the network's log-odds of winning if the next move is a draw.
- A *layer* is all that can be reached from some states without a draw.

Kernels allocate nothing. Their workspaces are named tuples of arrays, made in Python beside them.
"""
