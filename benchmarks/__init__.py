"""Measurements of speed, memory and strength. Run each as a module, from the top of a checkout."""

import os

# As in the `overcall` command: threads would only add their own time to matrices this small.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
