"""Imported first, to stop an old Python before it meets code that it cannot read."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Fermi Poker needs Python 3.11 or later, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from python.org or your package manager."
    )
