"""What each viewer is shown of a table. It is pure, like the machine."""
