"""One thin module per asset."""
