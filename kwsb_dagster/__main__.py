"""`python -m kwsb_dagster` is the kwsb command."""

import sys

from kwsb_dagster.cli import main

if __name__ == "__main__":
    sys.exit(main())
