# The home's Dagster instance. kwsb writes this file once and never again, so it is yours to edit.
telemetry:
  enabled: false

nux:  # The sign-up dialog.
  enabled: false

concurrency:
  runs:
    max_concurrent_runs: 8
