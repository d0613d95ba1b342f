# Runs on Celery workers. Copy this to $KWSB_HOME/dagster/dagster.yaml: see docs/scale-out.md.
telemetry:
  enabled: false

nux:  # The sign-up dialog.
  enabled: false

storage:
  postgres:
    postgres_url:
      env: KWSB_POSTGRES_URL

run_launcher:
  module: dagster_celery.launcher
  class: CeleryRunLauncher
  config:
    broker:
      env: CELERY_BROKER_URL
    backend:
      env: CELERY_RESULT_BACKEND
    default_queue: dagster

concurrency:
  runs:
    max_concurrent_runs: 16

# Marks a run as failed when its worker dies. The next run resumes it from the store.
run_monitoring:
  enabled: true
  # Time in Celery's queue counts as starting, and a model's run can take hours.
  start_timeout_seconds: 86400
