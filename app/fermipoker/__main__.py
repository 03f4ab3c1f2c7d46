"""Lets `python -m fermipoker` stand in for the `fermipoker` command."""

import sys

from fermipoker.cli.main import main

sys.exit(main())
