"""The cross family."""
