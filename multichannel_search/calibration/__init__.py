"""Measuring a judge against labelled rows, or against probes made from a dataset."""
