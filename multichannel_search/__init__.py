"""The Knowledge-Worker Search Bench as a plain library."""
