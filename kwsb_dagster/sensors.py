"""Sensors. They are on by default, so they never start anything that costs money."""

import json

import dagster as dg

from assets.names import asset_key, models
from kwsb_dagster.jobs import evaluate, ingest, publish
from kwsb_dagster.partitions import drop_deleted, sync
from kwsb_dagster.runs import busy_partitions, close_abandoned_runs
from multichannel_search.audit.changes import inputs_stamp, stamp
from multichannel_search.core.errors import listing
from multichannel_search.core.hashing import digest
from multichannel_search.publishing.manifest import (
    GradedSlate,
    lineages,
    read_manifest,
    release_inputs,
)
from multichannel_search.runner.bench import Bench
from multichannel_search.runner.eligibility import eligibility, graded_slate
from multichannel_search.runner.plan import can_publish, outdated_personas
from multichannel_search.settings.settings import load_settings
from multichannel_search.store.home import Home

_WATCHED = ("receipts", "cards", "corrections")


@dg.sensor(default_status=dg.DefaultSensorStatus.RUNNING, minimum_interval_seconds=15)
def sync_partitions(context: dg.SensorEvaluationContext) -> dg.SkipReason:
    """Keeps a partition for each persona of the dataset and each model of the roster. Deleting a
    model's partition takes it off the roster. Fails any run whose process was killed."""
    close_abandoned_runs(context.instance, Home())
    dropped = drop_deleted(context.instance, load_settings())
    bench = Bench(load_settings())
    sync(context.instance, bench.dataset.personas, bench.settings.roster)
    taken = f"Took {listing(dropped)} off the roster. " * bool(dropped)
    return dg.SkipReason(f"{taken}The partitions match the dataset and the roster.")


@dg.sensor(
    jobs=[ingest, evaluate, publish],
    default_status=dg.DefaultSensorStatus.RUNNING,
    minimum_interval_seconds=15,
)
def catch_up(context: dg.SensorEvaluationContext) -> list[dg.RunRequest] | dg.SkipReason:
    """Once nothing else is running, does the free work: ingests changed personas, stages the cards
    of graded models, and publishes new cards. A backfill in which one model failed never reaches
    the leaderboard by itself."""
    if busy_partitions(context.instance) is not None:
        return dg.SkipReason("Waiting for other runs to end.")
    if not (home := Home()).recall().roster:
        return dg.SkipReason("Nothing has been run on this home yet.")
    bench = Bench(load_settings())
    inputs = inputs_stamp(bench)
    state = digest(inputs, stamp(*(home.store / name for name in _WATCHED), home.staging))
    # The cursor keeps an idle tick from opening any world, and a failure from being repeated.
    before = json.loads(cursor) if (cursor := context.cursor or "").startswith("{") else {}
    if state == before.get("state"):
        return dg.SkipReason("Nothing has changed.")
    sync(context.instance, bench.dataset.personas, ())
    wanted = {
        digest(inputs, key)[:16]: dg.RunRequest(job_name=ingest.name, partition_key=key)
        for key in outdated_personas(bench)
    } | _releasing(context.instance, bench, inputs)
    context.update_cursor(json.dumps({"state": state, "asked": list(wanted)}))
    requests = [request for name, request in wanted.items() if name not in before.get("asked", ())]
    return requests or dg.SkipReason("No persona has changed, and there is no new card.")


def _releasing(instance: dg.DagsterInstance, bench: Bench, inputs: str) -> dict[str, dg.RunRequest]:
    """The next step towards a release, under a name that changes when it is worth trying again."""
    if bench.dataset.problems or not can_publish(bench):
        return {}
    now = eligibility(bench)
    if unstaged := [
        key for key in now.unstaged if instance.has_dynamic_partition(str(models.name), key)
    ]:
        corrections = stamp(bench.home.store / "corrections")
        return {
            digest(inputs, corrections, "card", key)[:16]: dg.RunRequest(
                job_name=evaluate.name,
                partition_key=key,
                asset_selection=list(map(asset_key, now.assets_owed(key))),
            )
            for key in unstaged
        }
    if now.cards and _is_news(bench, now.graded):
        return {now.graded.fingerprint[:16]: dg.RunRequest(job_name=publish.name)}
    return {}


def _is_news(bench: Bench, graded: GradedSlate) -> bool:
    """Whether some card is not in the release, or some model has left the roster. A release that
    is only outdated, or was edited, stays as it is, and fails its checks until it is seen to."""
    manifest = read_manifest(bench.home)
    if manifest is None or (lineage := lineages(bench.home).get(manifest.release)) is None:
        return not bench.home.published.exists()
    released = lineage.value.basis.results
    if not graded.results.keys() <= released.keys() <= bench.settings.roster.keys():
        return True
    # Had the others not moved on, would today's cards make the same release?
    whole = graded_slate(bench, {k: list(graded.results.get(k, v)) for k, v in released.items()})
    return digest(release_inputs(whole)) != manifest.release
