"""The home: everything that was paid for, kept by content."""
