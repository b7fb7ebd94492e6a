"""Help for a player: hints, reviews and the catalogue of graded deals."""
