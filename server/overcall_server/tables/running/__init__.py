"""Running a table: its jobs, its clocks, its journal and its bots. Only this part waits for anything."""
