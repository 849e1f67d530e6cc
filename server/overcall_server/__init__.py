"""The server that hosts people and bots."""
