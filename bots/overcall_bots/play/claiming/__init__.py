"""Claims, and the proofs of sure tricks that they rest on."""
