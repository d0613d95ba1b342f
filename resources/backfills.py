"""What one run knows of the backfill that launched it."""

import dagster as dg

BACKFILL_TAG = "dagster/backfill"


def backfilled_partitions(context: dg.AssetExecutionContext) -> list[str]:
    """Of this asset, across every run of the backfill. Outside a backfill there are none."""
    name = context.run.tags.get(BACKFILL_TAG)
    if (backfill := context.instance.get_backfill(name) if name else None) is None:
        return []
    if not backfill.is_asset_backfill:
        return list(backfill.partition_names or ())
    data = backfill.get_asset_backfill_data(context.repository_def.asset_graph)
    return sorted(data.get_target_partitions_subset(context.asset_key).get_partition_keys())
