"""Bots that decide a call or a card from one seat's view."""
