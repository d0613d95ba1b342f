"""A job cannot span two partition sets, which is why there are three jobs."""

import dagster as dg

personas = dg.DynamicPartitionsDefinition(name="persona")
models = dg.DynamicPartitionsDefinition(name="model")
