"""What the coach knows of each family."""
