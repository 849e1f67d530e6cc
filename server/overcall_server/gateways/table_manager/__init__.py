"""The Table Manager port, by which other bridge programs take seats. docs/table-manager.md describes it."""
