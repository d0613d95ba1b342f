# Read by a plain `dagster dev` in this folder when DAGSTER_HOME is not set.
telemetry:
  enabled: false

nux:  # The sign-up dialog.
  enabled: false
