"""`simulate` from Python."""

import random
import subprocess
import sys
import threading
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import islice
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cubalibre.model import Card, Faction, InputError, Position
from cubalibre.solver import simulate
from cubalibre.solver.flowchart.bot import Bot
from cubalibre.solver.rulings import RULINGS
from cubalibre.solver.simulation import workers
from cubalibre.solver.simulation.game import Game, Setup

# The last Campaign, which is a quarter of the work.
LATE = Position.standard().replace(propaganda_played=3)


def test_seeded_games_finish_with_the_invariants_checked():
    for record in simulate(20, seed=2024, check=True):
        assert record.error is None
        # The highest margin wins (7.1), and only the fourth Propaganda ends a game without a check.
        assert record.margins[record.winner] == max(record.margins.values())
        assert list(record.campaigns) == list(range(1, len(record.campaigns) + 1))
        assert record.margins[record.winner] > 0 if record.at_check else len(record.campaigns) == 4


def test_games_finish_under_every_other_reading_and_with_sudden_propaganda():
    rulings = {name: ruling.alternatives[-1] for name, ruling in RULINGS.items() if ruling.alternatives}
    start = Position.standard().replace(sudden_propaganda=True)
    assert [record.error for record in simulate(4, rulings=rulings, start=start, check=True)] == [None] * 4


def test_the_next_card_is_on_show_whenever_anyone_acts():
    turns = [turn.start for turn in Game(Setup(3), 0) if turn.faction]
    assert turns and all(position.next_card for position in turns)


def test_a_game_depends_only_on_the_seed_and_its_index():
    five = list(simulate(5, seed=7, start=LATE))
    assert list(simulate(2, seed=7, first=3, start=LATE)) == five[3:]
    assert list(simulate(5, seed=7, start=LATE, check=True)) == five
    assert len({record.turns for record in [*five, *simulate(5, seed=8, start=LATE)]}) == 10


def test_results_are_the_same_for_any_jobs_executor_or_engine():
    alone = list(simulate(20, seed=5, start=LATE))
    assert [record.index for record in alone] == list(range(20))
    assert list(simulate(20, seed=5, start=LATE, jobs=2)) == alone
    with ThreadPoolExecutor(3) as threads:
        assert list(simulate(20, seed=5, start=LATE, executor=threads, jobs=1)) == alone
    assert list(simulate(2, seed=5, start=LATE, engine="cp-sat")) == alone[:2]


def test_results_are_the_same_on_a_dask_cluster():
    from dask.distributed import Client, LocalCluster

    quiet = {
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0", "dashboard": False},
    }
    with (
        LocalCluster(host="127.0.0.1", n_workers=1, threads_per_worker=2, **quiet) as cluster,
        Client(cluster) as client,
    ):
        shared = list(simulate(6, seed=5, start=LATE, executor=client.get_executor()))
    assert shared == list(simulate(6, seed=5, start=LATE))


def test_only_a_few_tasks_are_in_hand_and_they_are_dropped_with_the_study():
    class Idle(Executor):
        """Runs the first task and no other."""

        def submit(self, work, *arguments):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(work(*arguments))
            return futures[-1]

    futures = []
    records = simulate(10**9, start=LATE, executor=Idle(), jobs=2)
    assert [record.index for record in islice(records, 2)] == [0, 1]
    records.close()
    assert 2 < len(futures) < 20 and all(future.cancelled() for future in futures[1:])


def test_a_bot_at_victory_wins_the_check_that_is_on_the_table():
    # Set-up Support is 16. Las Villas (Pop 2) adds 4 and the two Cities 1 and 2; 18 is to beat (7.2).
    cities = {name: {"support": 2} for name in ("Las Villas", "Camagüey City", "Santiago de Cuba")}
    start = Position.standard().replace(card="Propaganda", spaces=cities)
    (record,) = simulate(1, start=start)
    assert (record.winner, record.at_check, record.bot_turns) == (Faction.GOVT, True, 0)
    assert record.margins[Faction.GOVT] == 16 + 4 + 1 + 2 - 18


def test_a_seat_answers_its_own_factions_questions_as_a_player():
    def watching(position, question):
        assert position.players == {Faction.DR} and question.faction is Faction.DR
        return question.labels.index("Pass") if "Pass" in question.labels else 0

    (record,) = simulate(1, seats={"Directorio": watching})
    own = [turn.action for turn in record.turns if turn.faction is Faction.DR]
    assert record.error is None and set(own) == {"pass"}
    assert record.bot_turns == len(record.turns) - len(own)


def test_seats_that_answer_at_random_keep_the_board_legal():
    rng = random.Random(1)
    seats = dict.fromkeys(["Govt", "26July"], lambda position, question: rng.randrange(len(question.options)))
    assert [record.error for record in simulate(2, seats=seats, start=LATE, check=True)] == [None] * 2


def test_a_seat_goes_to_other_processes_or_is_refused():
    seats, lock = {"DR": lambda position, question: 0}, threading.Lock()
    assert list(simulate(2, start=LATE, seats=seats, jobs=2)) == list(simulate(2, start=LATE, seats=seats))
    with pytest.raises(InputError, match="use jobs=1"):
        simulate(2, seats={"DR": lambda position, question: int(lock.locked())}, jobs=2)


SCRIPT = """
import functools
from cubalibre.solver import simulate

{}
def first():
    return 0

def seat(position, question):
    return first()

if __name__ == "__main__":
    print([game.error for game in simulate(2, seats=dict(DR=seat), jobs=2)])
"""


@pytest.mark.parametrize(("source", "decorator"), [("-", ""), ("study.py", "@functools.cache")])
def test_a_scripts_seat_reaches_the_workers_with_or_without_a_file(tmp_path, source, decorator):
    (tmp_path / "study.py").write_text(script := SCRIPT.format(decorator))
    done = subprocess.run(
        [sys.executable, source], input=script, cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("[None, None]\n", "")


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform="win32", modules=sys.modules))
    monkeypatch.setattr(workers.loky, "ProcessPoolExecutor", pool := Mock())
    with workers.worker_pool(128, None):
        assert pool.call_args.args[0] <= 61


@pytest.mark.parametrize("answer", [None, -1, 99, "Pass"])
def test_an_answer_that_is_no_option_fails_the_game(answer):
    (record,) = simulate(1, seats={"DR": lambda position, question: answer})
    assert record.winner is None and f"DR answered {answer!r}" in record.error


def test_a_bots_exception_is_an_error_and_not_a_pass(monkeypatch):
    monkeypatch.setattr(Bot, "take_turn", lambda bot, turn: {}["oops"])
    start = Position.standard().replace(card=Card.COUP)
    records = list(simulate(2, seed=9, start=start))
    assert [(r.seed, r.index, r.winner, r.turns) for r in records] == [(9, 0, None, ()), (9, 1, None, ())]
    assert records[0].error.startswith("card 1 (Coup), Govt to act: KeyError: 'oops'")


def test_check_finds_a_board_that_is_impossible_only_within_a_turn(monkeypatch):
    take_turn = Bot.take_turn

    def overdrawn(bot, turn):
        aid = turn.aid
        turn.stage(lambda: setattr(turn, "aid", -1))
        turn.aid = aid
        take_turn(bot, turn)

    monkeypatch.setattr(Bot, "take_turn", overdrawn)
    assert next(simulate(1, start=LATE)).error is None
    assert "aid: -1 is off the track" in next(simulate(1, start=LATE, check=True)).error


@pytest.mark.parametrize(
    "arguments",
    [
        {"games": -1},
        {"games": 1.5},
        {"jobs": 0},
        {"engine": "abacus"},
        {"rulings": {"no-such": "thing"}},
        {"seats": {"Nobody": min}},
        {"seats": {"DR": "me"}},
        {"start": Position(game_over="final")},
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments):
    with pytest.raises(InputError):
        simulate(**{"games": 1} | arguments)


@pytest.mark.parametrize("index", range(12))
def test_a_game_goes_the_same_whether_or_not_an_account_is_kept(index):
    # Without one, a step lists fewer candidates, and an Event is played before it is tested.
    quick, full = (
        [turn.position() for turn in Game(Setup(5), index, logged=logged)] for logged in (False, True)
    )
    assert quick == full
