"""Runs and ticks without a daemon. As a script, it follows one tick of each named automation."""

import json
import sys

import dagster as dg

from kwsb_dagster.definitions import defs
from kwsb_dagster.instance import open_instance
from multichannel_search.store.home import Home


def launch(instance, job, key=None, **options):
    if key:
        instance.add_dynamic_partitions("persona" if job == "ingest" else "model", [key])
    return defs.resolve_job_def(job).execute_in_process(
        instance=instance, partition_key=key, raise_on_error=False, **options
    )


def tick(instance, automation, cursor=None):
    repository = defs.get_repository_def()
    if isinstance(automation, dg.SensorDefinition):
        context = dg.build_sensor_context(
            cursor=cursor, repository_def=repository, instance_ref=instance.get_ref()
        )
        return repository.get_sensor_def(automation.name).evaluate_tick(context)
    context = dg.build_schedule_context(instance, repository_def=repository)
    return repository.get_schedule_def(automation.name).evaluate_tick(context)


def follow(instance, result, job=None):
    """Does what a tick asks for, as the daemon would. Gives each run's job and partition."""
    asked = [(job or request.job_name, request.partition_key) for request in result.run_requests]
    for (name, key), request in zip(asked, result.run_requests, strict=True):
        assert launch(instance, name, key, run_config=request.run_config, tags=request.tags).success
    return asked


if __name__ == "__main__":
    automations = {each.name: each for each in (*defs.schedules, *defs.sensors)}
    with open_instance(Home()) as opened:
        for each in map(automations.get, sys.argv[1:]):
            job = each.job_name if isinstance(each, dg.ScheduleDefinition) else None
            print(json.dumps([name for name, _ in follow(opened, tick(opened, each), job)]))
