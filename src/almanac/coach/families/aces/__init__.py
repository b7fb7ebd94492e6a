"""The aces family."""
