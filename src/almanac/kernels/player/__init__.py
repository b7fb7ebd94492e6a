"""The fair player: its plan for a turn, and its chance of winning."""
