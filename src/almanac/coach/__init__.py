"""Help for a player: hints while a game is played, and a review of it afterwards."""
