"""Paced tables against `overcall serve`, and against the floor. See docs/capacity.md."""
