"""Run the tests with each dependency at the lowest version allowed. Arguments go to pytest."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def lowest(requirement: str) -> str:
    name, _, versions = requirement.partition(">=")
    floor = versions.partition(",")[0]
    return f"{name}=={floor}.*" if name == "ortools" else f"{name}=={floor}"  # it numbers its builds


def main() -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    with tempfile.TemporaryDirectory() as folder:
        venv.create(Path(folder, "env"), with_pip=True)
        python = Path(folder, "env", "Scripts" if os.name == "nt" else "bin", "python")
        copy = shutil.copytree(ROOT, Path(folder, "source"), ignore=shutil.ignore_patterns(".*", "build"))
        pins = [lowest(requirement) for requirement in project["dependencies"]]
        print("With", ", ".join(pins), flush=True)
        subprocess.run(
            [python, "-m", "pip", "install", "-q", "--no-compile", f"{copy}[test]", *pins], check=True
        )
        return subprocess.run([python, "-m", "pytest", "-q", *sys.argv[1:]], cwd=copy).returncode


if __name__ == "__main__":
    sys.exit(main())
