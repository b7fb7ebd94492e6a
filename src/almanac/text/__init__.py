"""Decks and records as people write them."""
