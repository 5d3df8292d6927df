"""Gathering and compiling the site's four packs, each in a folder of its own."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NPM = ROOT / "node_modules"
PACKS = ("python", "libraries", "cubalibre", "highs")
ICON_SIZES = (180, 192, 512)  # an iPad's, and the two that Android asks for

WHEELS = ("pydantic", "lark", "charset-normalizer", "typing_extensions")
UNUSED = (
    "bin",
    "pydantic/v1",
    "pydantic/mypy.py",
    "lark/tools",
    "lark/__pyinstaller",
    "charset_normalizer/cli",
)
# Every other module and data file of these ships, so a new one needs no word here.
PACKAGES = ("graph", "model", "solver", "app")
NOT_IN_A_BROWSER = (
    "app/cli",
    "app/play",
    "app/study",
    "app/web/static",
    "app/site/static",
    "solver/adviser/training",
)


def _pip(target: Path, names: tuple[str, ...], *options: str) -> None:
    """Within the ranges that pyproject.toml gives."""
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    ranges = {re.split(r"[^\w-]", line)[0]: line for line in listed}
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--no-compile",
    ]
    subprocess.run([*command, "--target", target, *options, *(ranges[name] for name in names)], check=True)


def _remove(*paths: Path) -> None:
    for path in paths:
        shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def _libraries(work: Path, info: dict[str, str]) -> None:
    folder = work / "libraries"
    _pip(folder, ("PyYAML",))  # it has no wheel for a browser, and works without its C part
    _remove(*folder.glob("yaml/_yaml.*"), folder / "_yaml")
    platform = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    _pip(folder, WHEELS, "--only-binary=:all:", "--python-version", info["python"], "--platform", platform)
    (work / "wheels").mkdir()
    for record in folder.glob("*.dist-info"):
        record.rename(work / "wheels" / record.name)
    _remove(*(folder / name for name in UNUSED), *folder.rglob("*.pyi"))
    _remove(*folder.glob("charset_normalizer/*.so"))  # slower to load than they would ever make up for


def _copy(source: Path, names: tuple[str, ...], folder: Path) -> None:
    folder.mkdir()
    for name in names:
        shutil.copy(source / name, folder)


def gather(work: Path) -> None:
    _remove(work)
    work.mkdir(parents=True)
    _copy(NPM / "pyodide", ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"), work / "python")
    info = json.loads((NPM / "pyodide" / "pyodide-lock.json").read_text("utf-8"))["info"]
    (work / "python" / "pyodide-lock.json").write_text(json.dumps({"info": info, "packages": {}}), "utf-8")
    _copy(NPM / "highs" / "build", ("highs.mjs", "highs.wasm"), work / "highs")
    _libraries(work, info)
    ours = work / "cubalibre" / "cubalibre"
    for name in PACKAGES:
        shutil.copytree(ROOT / name, ours / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    _remove(*(ours / name for name in NOT_IN_A_BROWSER))
    subprocess.run(["node", ROOT / "publishing" / "in_node.mjs", work, *map(str, ICON_SIZES)], check=True)


def npm_version(name: str) -> str:
    return json.loads((NPM / name / "package.json").read_text("utf-8"))["version"]
