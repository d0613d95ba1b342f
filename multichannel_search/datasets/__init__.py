"""Where tasks and persona DBs come from."""
