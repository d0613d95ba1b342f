"""Picking a slate from a corpus that several models were graded on."""
