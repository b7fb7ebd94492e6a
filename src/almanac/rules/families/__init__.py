"""A position for each family of games. Every rule that differs between the two is here."""
