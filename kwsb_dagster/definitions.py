"""The code location."""

import dagster as dg

from assets.judge_grades import judge_grades
from assets.leaderboard import leaderboard
from assets.persona_db import persona_db
from assets.published_card import published_card
from assets.rollout_traces import rollout_traces
from assets.selected_slate import selected_slate
from assets.task_specs import task_specs
from kwsb_dagster.jobs import evaluate, ingest, publish, push
from kwsb_dagster.schedules import daily_push, daily_refresh
from kwsb_dagster.sensors import catch_up, sync_partitions
from resources.bench import BenchResource

defs = dg.Definitions(
    assets=[
        persona_db,
        task_specs,
        rollout_traces,
        judge_grades,
        published_card,
        leaderboard,
        selected_slate,
    ],
    jobs=[ingest, evaluate, publish, push],
    sensors=[sync_partitions, catch_up],
    schedules=[daily_refresh, daily_push],
    resources={"bench": BenchResource()},
    # A run is one model, whose tasks are fanned out by asyncio. A process per step buys nothing.
    executor=dg.in_process_executor,
)
