"""The cross family: its packed state, its moves, and what the network sees of it."""
