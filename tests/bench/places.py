"""Where the benchmark's inputs and outputs are."""

import os
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = CHECKOUT / "build-bench"
DOCS = CHECKOUT / "docs"
SHARED = Path(os.environ.get("WOLFE_SHARED_DIR") or CHECKOUT.parent / "shared")
