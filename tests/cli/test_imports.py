"""Most of a cold `decide` is imports, so it may load only what it uses."""

import subprocess
import sys
from pathlib import Path

import pytest

CARD_13 = Path(__file__).parents[2] / "examples" / "card-13.yaml"
NEVER = (
    "networkx matplotlib starlette uvicorn pydantic prompt_toolkit filelock loky cubalibre.app.game "
    "cubalibre.solver.explain cubalibre.solver.referee.verdict cubalibre.solver.simulation"
)


# OR-Tools' `cp_model` imports NumPy and pandas itself.
@pytest.mark.parametrize(
    ("options", "unused"), [([], ""), (["--engine", "hybrid", "--json"], "ortools numpy pandas rich")]
)
def test_decide_imports_only_what_it_uses(options, unused):
    arguments = ["decide", str(CARD_13), *options]
    code = (
        f"import sys, cubalibre.app.cli as c; c.cli({arguments}, standalone_mode=False); print(*sys.modules)"
    )
    out = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "Garrison with Air Strike" in out
    assert not set(f"{NEVER} {unused}".split()) & set(out.splitlines()[-1].split())


@pytest.mark.parametrize("module", ["", "click"])  # the very first that we import, and a late one
def test_ctrl_c_during_the_first_imports_is_one_line(module):
    code = f"""
import _signal, sys
_signal.signal(2, _signal.default_int_handler)
def interrupt(event, args):
    if event == "import" and args[0].startswith({module!r}) and not args[0].startswith("cubalibre"):
        _signal.raise_signal(2)
import cubalibre
sys.addaudithook(interrupt)
from cubalibre.app.launch import main
main()
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "Aborted!\n")
