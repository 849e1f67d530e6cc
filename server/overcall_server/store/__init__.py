"""The server's database: its tables, their migrations, and the thread that writes to it."""
