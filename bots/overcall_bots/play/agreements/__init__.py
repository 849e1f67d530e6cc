"""The defenders' leads and signals."""
