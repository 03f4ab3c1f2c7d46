"""Where the self-contained program starts."""

import os
import sys

from fermipoker.cli.main import main

# The launcher points this at the program's own libraries. The loader has read it by now, and a
# PDF viewer or sound player that the program starts must get the system's.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
        os.environ["LD_LIBRARY_PATH"] = original

sys.exit(main())
