"""Run `tsc --checkJs` on the page's scripts, less the older ones that biome.json leaves out.

tsc checks whatever a checked file imports, whatever its own `exclude` says.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

patterns = json.loads((ROOT / "biome.json").read_text("utf-8"))["files"]["includes"]
older = tuple(f"{pattern[1:]}(" for pattern in patterns if pattern.startswith("!"))
done = subprocess.run(
    ["npx", "--no", "--", "tsc", "--pretty", "false"], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8"
)
errors = re.findall(r"^\S.*(?:\n .*)*", done.stdout, re.MULTILINE)
if done.returncode and not errors:
    sys.exit("tsc did not run")
sys.exit("\n".join(error for error in errors if not error.startswith(older)) or None)
