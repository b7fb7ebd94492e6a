"""The order of the cards: shuffled from a deal number, or given one by one and checked."""
