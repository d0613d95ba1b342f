"""Three wire formats behind one message type."""
