"""The Dagster code location and the kwsb command."""
