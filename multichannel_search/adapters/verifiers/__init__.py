"""The benchmark under verifiers: environment.py is for 0.3.1, and taskset.py for 0.4."""
