"""The catalogue of winnable, graded and daily deals, and the practice positions."""
