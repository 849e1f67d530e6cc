"""Card play: a sampler of the hidden hands, a double-dummy solver, and the choices built on the two."""
