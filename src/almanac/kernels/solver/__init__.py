"""The solver: beams and proofs that take turns on one budget, in one block."""
