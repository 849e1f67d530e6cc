"""A table: a pure machine of commands, facts and views, and the task that runs it."""
