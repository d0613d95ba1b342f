"""Private results: one row per rollout."""
