"""Walking published figures back to what they were made from."""
