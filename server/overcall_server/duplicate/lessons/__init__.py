"""What a lesson adds to the machine of an event: one endless round, with a table for each pupil who comes."""
