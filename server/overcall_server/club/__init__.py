"""One running server: its tables and events in memory, their archive, and what they share."""
