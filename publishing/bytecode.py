"""Compiles what the site ships. It runs under Pyodide, as bytecode is for one version of Python alone."""

import dis
import importlib
import importlib.util
import marshal
import pkgutil
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path
from types import CodeType

WORK = Path("/work")
# Imported by name, where no search of the bytecode finds them.
ROOTS = {"encodings", "site", "pyodide", "_pyodide", "webbrowser", "_strptime"}
NO_PROCESSES = "multiprocessing"
# Libraries import these only for help, debugging, self-tests, processes and networks.
UNUSED = {
    *("pydoc", "doctest", "unittest", "pdb", "_pyrepl", "argparse", "optparse", "getopt", "tarfile"),
    *(NO_PROCESSES, "http", "xml", "ftplib", "plistlib", "mimetypes", "tracemalloc", "_pydecimal"),
    *("_pydatetime", "_pyio", "smtplib", "configparser", "ctypes"),
}
UNUSED_PARTS = re.compile(
    r"urllib/(request|robot)|logging/(config|handlers)|html/parser|asyncio/(windows|proactor|tools|__main__)"
    r"|concurrent/(interpreters|futures/(process|interpreter))|email/mime"
    r"|encodings/(?!__init__|aliases|ascii|utf_|latin_1|cp437|cp1252|\w*unicode_escape)"
)
HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def imports_of(code: CodeType) -> Iterator[str]:
    """The top of each name that it imports, even inside a function. A relative import may add a false one."""
    operations, extra = code.co_code, 0
    for operation, argument in zip(operations[::2], operations[1::2], strict=True):
        if operation == dis.opmap["IMPORT_NAME"]:
            yield code.co_names[extra + argument].partition(".")[0]
        extra = (extra + argument) << 8 if operation == dis.EXTENDED_ARG else 0
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_of(constant)


def compile_in_place(folder: Path, optimize: int) -> set[str]:
    """Replaces each module by its bytecode, and gives what they import."""
    imported: set[str] = set()
    for file in sorted(folder.rglob("*.py")):
        code = compile(file.read_bytes(), file.relative_to(folder), "exec", optimize=optimize)
        imported.update(imports_of(code))
        file.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))
        file.unlink()
    return imported


def standard_library(wanted: set[str]) -> dict[str, bytes]:
    """Those modules and packages, with all that they may import."""
    source = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
    parts: dict[str, list[str]] = {}
    for name in source.namelist():
        if name.endswith(".py") and not UNUSED_PARTS.match(name):
            parts.setdefault(name.removesuffix(".py").partition("/")[0], []).append(name)
    left = {*wanted, *ROOTS, *(top for top in parts if top.startswith("_sysconfig"))}
    files: dict[str, bytes] = {}
    while left:
        for name in parts.pop(top := left.pop(), []):
            # Pyodide reads its own docstrings.
            code = compile(source.read(name), name, "exec", optimize=2 * ("pyodide" not in top))
            left.update(set(imports_of(code)) - UNUSED)
            files[f"{name}c"] = HEADER + marshal.dumps(code)
    return files


def build() -> None:
    ours, others = compile_in_place(WORK / "cubalibre", 0), compile_in_place(WORK / "libraries", 2)
    files = standard_library((ours - {NO_PROCESSES}) | (others - UNUSED))
    with zipfile.ZipFile(WORK / "python" / "python_stdlib.zip", "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])


def check() -> None:
    """On the library that `build` left, each module imports, or needs a package that was left out whole."""
    sys.path += [str(WORK / "cubalibre"), str(WORK / "libraries")]
    for top in (WORK / "cubalibre" / "cubalibre").iterdir():
        for module in pkgutil.walk_packages([str(top)], f"cubalibre.{top.name}.", onerror=lambda _: None):
            try:
                importlib.import_module(module.name)
            except ModuleNotFoundError as error:
                if (error.name or "").partition(".")[0] in sys.stdlib_module_names - {NO_PROCESSES}:
                    raise
    importlib.import_module("cubalibre.app.site.worker")
