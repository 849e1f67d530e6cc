"""A chaos run: play boards while every part is killed at random, and then check that nothing was lost."""
