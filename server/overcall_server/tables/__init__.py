"""A table: a pure machine of commands, events and views, and the task that runs it."""
