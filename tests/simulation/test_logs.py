"""Whole games, replayed line by line against the logs in games/.

The logs are the program's own output: they show that nothing has changed, not that it is right. After a
deliberate change, write them anew and read the difference:  python tests/simulation/test_logs.py
"""

from pathlib import Path

import pytest
from click.testing import CliRunner

from cubalibre.app.cli import cli

SEEDS = (1, 2, 3)


def kept(seed):
    return Path(__file__).parent / "games" / f"seed-{seed}.txt"


def told(seed, *options):
    result = CliRunner().invoke(cli, ["simulate", "--seed", str(seed), "--log", "--check", *options])
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize(("seed", "engine"), [*((seed, "hybrid") for seed in SEEDS), (SEEDS[0], "cp-sat")])
def test_a_kept_game_replays(seed, engine):
    expected = kept(seed).read_text(encoding="utf-8").splitlines()
    lines = zip(told(seed, "--engine", engine).splitlines(), expected, strict=True)
    for number, (line, wanted) in enumerate(lines, 1):
        assert line == wanted, f"{kept(seed).name}, line {number}; if that is meant, run python {__file__}"


if __name__ == "__main__":
    for seed in SEEDS:
        kept(seed).write_text(told(seed), encoding="utf-8")
