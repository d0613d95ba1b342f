"""Task specs: reading them, and what they ask of an agent."""
