"""The solver: beams and proofs that share one budget, in one block."""
