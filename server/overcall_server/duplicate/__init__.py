"""Duplicate events. In this package `Event` is one of those, and what happens in it is an `EventFact`."""
