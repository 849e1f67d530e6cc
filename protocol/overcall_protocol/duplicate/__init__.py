"""Duplicate events: who meets whom on which boards, and what the results are worth."""
