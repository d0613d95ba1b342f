"""Other harnesses' ways in. Each uses the same tools and the same grader as `kwsb run`."""
