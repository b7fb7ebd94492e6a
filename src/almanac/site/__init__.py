"""The static site: its builder, and the workers that run the engine in a browser."""
