"""Judges give verdicts; code turns verdicts into a reward."""
