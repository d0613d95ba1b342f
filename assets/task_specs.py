import dagster as dg

from assets.describing import Checks, Events, check_specs, column_schema, materialized, preview
from assets.partitions import personas
from assets.persona_db import persona_db
from multichannel_search.bench.plan import persona_versions
from multichannel_search.contracts import enforce, rules_of
from multichannel_search.results.frames import TASKS, tasks_frame
from resources.bench import BenchResource


@dg.asset(
    partitions_def=personas,
    deps=[persona_db],
    group_name="ingest",
    kinds={"json", "polars"},
    metadata=column_schema(TASKS.columns),
    check_specs=check_specs("task_specs", rules_of(TASKS), personas),
)
def task_specs(context: dg.AssetExecutionContext, bench: BenchResource) -> Events:
    """One persona's tasks: each one's prompt, claims and evidence."""
    opened, persona = bench.open(context.run), context.partition_key
    tasks = opened.dataset.tasks_of(persona)
    frame = tasks_frame(tasks)
    checks = Checks(context)
    with checks.watching():
        enforce(TASKS, frame)
        opened.store.keep_specs(tasks, context.run.run_id)
        metadata = {
            "dagster/row_count": frame.height,
            "claims": sum(len(task.claims) for task in tasks),
            "revision": opened.dataset.location.revision,
            "preview": preview(frame),
        }
        yield materialized(
            context, opened, persona_versions(opened, persona)["task_specs"], metadata
        )
    yield from checks.report()
