"""The aces family: its packed state, its moves, and what the network sees of it."""
