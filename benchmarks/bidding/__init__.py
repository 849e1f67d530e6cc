"""Measures of the bidding. Run each from the checkout: python -m benchmarks.bidding.NAME --help."""
