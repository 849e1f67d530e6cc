"""Choosing a card from the layouts solved, and saying why."""
