"""Stories, and their compiler."""
