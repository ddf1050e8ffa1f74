"""Where things are in the checkout."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PY = ROOT / "py"
WEB = ROOT / "web"
DIST = ROOT / "dist"
REQUIREMENTS = ROOT / "requirements"
CACHE = Path(os.environ.get("BROADLY_CACHE", ROOT / ".cache" / "build")).resolve()
