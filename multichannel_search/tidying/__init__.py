"""What a home holds, and freeing what it can do without."""
