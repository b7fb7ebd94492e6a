"""Self-play, and fitting the network to what it teaches."""
