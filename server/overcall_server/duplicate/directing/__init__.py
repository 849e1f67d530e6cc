"""Directing an event: calls, rulings, substitutes and late pairs, and what each director may know."""
