"""The opening lead, which is estimated and not solved."""
