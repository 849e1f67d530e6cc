"""Names for the kinds of numpy array that bidding and play pass around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Masks = NDArray[np.uint64]
"""Sets of cards, as in `masks.py`. Layouts have a row each, and a column for each seat."""
