"""What the verifier checks of a transcript, a set, an event and a receipt."""
