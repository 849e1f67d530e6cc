"""Card play: the likely layouts of the hidden hands, a double-dummy solver, and what is built on the two."""
