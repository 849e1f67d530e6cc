"""Fair dealing."""
