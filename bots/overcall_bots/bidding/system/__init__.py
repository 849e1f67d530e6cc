"""What was agreed: the language of system files, its reader, and the database that stores systems."""
