"""What the calls and the cards so far say of the hidden hands."""
