"""The page of licences for all that the site bundles."""

import json
import sysconfig
from collections.abc import Iterator
from html import escape
from importlib.metadata import Distribution
from pathlib import Path

from .parts import NPM, ROOT, npm_version

# npm's pyodide comes with no licence files. Its WebAssembly holds these, beside Python.
IN_PYODIDE = {
    "Emscripten, by the Emscripten authors": "MIT",
    "musl, by Rich Felker and others": "MIT",
    "LLVM's C++ runtime, by the LLVM Project": "Apache-2.0 WITH LLVM-exception",
    "hiwire, by Hood Chatham": "MPL-2.0",
    "error-stack-parser and stackframe, by Eric Wendelin and others": "MIT",
    "libffi, by Anthony Green, Red Hat and others": "MIT",
    "Expat, by the Thai Open Source Software Center, Clark Cooper and the Expat maintainers": "MIT",
    "HACL*, by INRIA, CMU, Microsoft and the HACL* contributors": "MIT",
    "mpdecimal, by Stefan Krah": "BSD-2-Clause",
    "zlib, by Jean-loup Gailly and Mark Adler": "Zlib",
    "bzip2, by Julian Seward": "bzip2-1.0.6",
    "liblzma, by the XZ Utils authors": "0BSD",
    "Zstandard, by Meta Platforms and affiliates": "BSD-3-Clause",
    "SQLite, which is in the public domain": "blessing",
}


def _wheels(folder: Path) -> Iterator[tuple[str, str, dict[str, str]]]:
    """Each one's title, its licence, and those of any Rust crates that it lists."""
    for record in sorted(folder.iterdir()):
        wheel = Distribution.at(record)
        texts = [file.read_text("utf-8") for file in sorted(record.rglob("LICEN*")) if file.is_file()]
        if not texts:
            raise FileNotFoundError(f"{record.name} has no licence file")
        crates = {
            f"{crate['name']} {crate['version']}, by {crate.get('author', 'its authors')}": licence[
                "expression"
            ]
            for file in record.glob("sboms/*.json")
            for crate in json.loads(file.read_text("utf-8"))["components"]
            for licence in crate["licenses"]
        }
        yield f"{wheel.name} {wheel.version}", "\n".join(texts), crates


def _listed(parts: dict[str, str]) -> str:
    return "".join(f"\n{part}: {licence}" for part, licence in parts.items())


def licences_page(wheels: Path) -> str:
    pyodide = "By the Pyodide contributors and Mozilla: MPL-2.0. Its source is at github.com/pyodide/pyodide."
    highs = "HiGHS, by the HiGHS developers at the University of Edinburgh: MIT. Its JavaScript wrapper:\n\n"
    sections = {
        "cubalibre": (ROOT / "LICENSE").read_text("utf-8"),
        f"Pyodide {npm_version('pyodide')}": f"{pyodide}\nIt holds Python, and:\n{_listed(IN_PYODIDE)}",
        "Python": "Its standard library is here in part, as bytecode.\n\n"
        + Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text("utf-8"),
        f"highs {npm_version('highs')}": highs + (NPM / "highs" / "LICENSE").read_text("utf-8"),
    }
    named = list(IN_PYODIDE.values())
    for title, text, crates in _wheels(wheels):
        sections[title] = text + (f"\nIt is built from:\n{_listed(crates)}" if crates else "")
        named += crates.values()
    for name in sorted({word.strip("()") for expression in named for word in expression.split()}):
        if (file := NPM / "spdx-license-list" / "licenses" / f"{name}.json").exists():
            sections[name] = json.loads(file.read_text("utf-8"))["licenseText"]
    head = (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>cubalibre: licences</title>'
        '<meta name="viewport" content="width=device-width"><link rel="icon" href="web/static/icon.svg">'
        "<style>pre{white-space:pre-wrap}</style><h1>Licences</h1>"
    )
    return head + "".join(
        f"\n<h2>{escape(name)}</h2><pre>{escape(text)}</pre>" for name, text in sections.items()
    )
