"""From a persona DB to the served world that tools read."""
