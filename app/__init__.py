"""Files in and out, the command line and the web page. Public: the names below."""

# Nothing is imported here: the command can't catch Ctrl-C until this file has run.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from typing import Any

    from .files import dump, dumps, load, load_case, load_record, loads
    from .game import Game

__all__ = ["Game", "dump", "dumps", "load", "load_case", "load_record", "loads"]

# Each name is imported on first use, so that `cubalibre --help` loads none of the game.
_HOMES = {name: ".game" if name == "Game" else ".files" for name in __all__}


def __getattr__(name: str) -> "Any":
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
