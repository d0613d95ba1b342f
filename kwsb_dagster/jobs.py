"""One job per partition set."""

import dagster as dg

ingest = dg.define_asset_job(
    "ingest",
    dg.AssetSelection.groups("ingest"),
    description="Build one persona's world and read its tasks. Spends nothing.",
)
evaluate = dg.define_asset_job(
    "evaluate",
    dg.AssetSelection.groups("evaluate"),
    description="Roll one model out, grade it and stage its card. Pays only for what is missing.",
)
publish = dg.define_asset_job(
    "publish",
    dg.AssetSelection.groups("publish"),
    description="Write the release to published/ in the home. Spends and uploads nothing.",
)
