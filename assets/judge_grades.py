from statistics import fmean

import dagster as dg

from assets.checks import CURRENT_RULE, check_specs, currency, reported
from assets.describing import Metadata, column_schema, dataset_facts, preview, slate_coverage
from assets.failing import Events, fails_plainly, metered
from assets.lineage import Version, link, materialized
from assets.names import PREFIX, models
from assets.rollout_traces import rollout_traces, source_of, traces_version
from multichannel_search.core.contracts import enforce, rules_of
from multichannel_search.models.prices import dollars, total_cost
from multichannel_search.results.frames import GRADES, grades_frame
from multichannel_search.results.result import Result, grades_digest
from multichannel_search.results.scores import reward
from multichannel_search.runner.bench import Bench
from resources.bench import BenchParam


@dg.asset(
    key_prefix=PREFIX,
    partitions_def=models,
    deps=[rollout_traces],
    group_name="evaluate",
    kinds={"json", "polars"},
    metadata=column_schema(GRADES.columns),
    check_specs=check_specs("judge_grades", rules_of(GRADES) | CURRENT_RULE, models),
)
@fails_plainly
def judge_grades(context: dg.AssetExecutionContext, bench: BenchParam) -> Events:
    """One verdict per rubric claim, for each of this model's rollouts."""
    with metered(context, bench):
        opened, steps = bench.steps(context)
        report = steps.grade()
    report.raise_unless(lambda result: result.grade, "grades")
    findings = enforce(GRADES, grades_frame(report.results))
    version = grades_version(context.instance, opened, report.results)
    yield materialized(context, opened, version, {"made_in_this_run": report.made})
    agent = opened.settings.roster[context.partition_key]
    slate = opened.whole_slate(agent, report.results)
    yield from reported(context, [*findings, currency(opened, agent, slate, "grade")])


def grades_version(instance: dg.DagsterInstance, bench: Bench, results: list[Result]) -> Version:
    def describe() -> Metadata:
        rows = [
            {"task_id": r.task_id, "repeat": r.repeat, "reward": r.reward}
            | {"grade": r.grade.digest[:12], "made_by_run": r.grade.run_id[:8]}
            for r in results
            if r.grade
        ]
        traces = traces_version(instance, bench, results)
        return {
            "made_from": dg.MetadataValue.url(link(instance, traces)),
            **dataset_facts(bench),
            "dagster/row_count": len(results),
            "slate_coverage": slate_coverage(bench),
            "mean_reward": round(fmean(map(reward, results)), 6),
            "judge": bench.judge_key,
            "corrected_verdicts": sum(result.corrected or 0 for result in results),
            "judge_cost": dollars(total_cost(result.judge_cost for result in results)),
            **preview(rows, "`kwsb audit MODEL` lists them all."),
        }

    return Version(
        "judge_grades", results[0].model, grades_digest(results), source_of(bench), describe
    )
