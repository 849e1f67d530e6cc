"""Card play: its accuracy, its time, and the fit of its weights. docs/card-play.md has the figures."""
