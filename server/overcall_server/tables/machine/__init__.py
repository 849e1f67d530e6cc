"""The pure machine of a table: its facts, its state, and the decisions that lead from one to the next."""
