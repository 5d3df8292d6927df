import pytest
from adviser.endings import RICH, WIN, last_turn
from boards import board

from cubalibre.model import Faction, InputError, Position
from cubalibre.solver import Adviser, GameState, advise, simulate, verify


def at_card(faction, card, seed=0):
    """A position from a game of four bots, with `faction` to act as a player."""
    (game,) = simulate(1, seed=seed, positions=True)
    found = next(at for at in game.positions if len(at.played_cards) >= card and at.to_act is faction)
    return found.replace(players=[faction])


def test_it_takes_an_obvious_win():
    best = advise(last_turn(WIN, resources=RICH)).candidates[0]
    assert best.after["Havana"].support == -2
    assert (best.chance, best.dice) == (1, False)
    assert best.reason.startswith("It wins the game")


def test_it_blocks_an_obvious_loss():
    # Eight Casinos and 45 Resources pass the check (7.2). Only a Kidnap in La Habana closes one (4.3.3).
    spaces = "Pinar: 2 Casinos; La Habana: 2 Casinos, 1 M26, 3 Troops; Havana: 2 Casinos; Santiago: 2 Casinos"
    position = last_turn(f"{spaces}; Oriente: 3 M26, 1 M26 Base", played=1, resources=RICH)
    assert position.at_victory("Syndicate")
    advice = advise(position)
    best = advice.candidates[0]
    assert best.decision.special_activity == "Kidnap"
    assert not best.after.at_victory("Syndicate")
    assert "stops the Syndicate passing the next check" in best.reason


def test_a_die_is_weighed_by_its_faces():
    # The lead is 1. On a roll of 1-4, an Attack gains Control of Havana (3.3.3), and Agitation then adds 6.
    spaces = WIN.replace("1 M26", "4 Active M26")
    position = last_turn(spaces, resources={"Govt": 0, "26July": 2, "Syndicate": 45})
    best = advise(position).candidates[0]
    assert (best.decision.operation, best.dice) == ("Attack", True)
    assert best.chance == pytest.approx(4 / 6)


def test_it_never_peeks():
    start = at_card(Faction.DR, 20)
    one, other = (GameState.new(start=start, seed=seed) for seed in (1, 2))
    assert one.start == other.start
    assert one.table.deck != other.table.deck
    advice = advise(one)
    assert advice == advise(other) == advise(start)
    assert advice != advise(start, seed=1)


@pytest.mark.parametrize("faction", Faction)
def test_every_candidate_is_a_plain_legal_turn(faction):
    position = at_card(faction, 12, seed=int(faction))
    candidates = advise(position).candidates
    assert [round(one.chance, 3) for one in candidates] == sorted(
        (round(one.chance, 3) for one in candidates), reverse=True
    )
    assert len({one.after for one in candidates}) == len(candidates) > 1
    for one in candidates:
        verdict = verify(position, one.after)
        assert (verdict.allowed, verdict.caveats) == (True, ()), one.title


def test_it_pays_for_no_rally_space_whose_guerrilla_it_takes_off_again():
    # One Guerrilla is Available, so any more must come from the map (1.4.1).
    spaces = "Pinar: 1 Syn, 2 Casinos; La Habana: 3 Troops, 2 Police, 1 Casino; Las Villas: 2 Casinos"
    spaces += "; Havana: 5 Troops, 3 Police, 2 DR, 1 Active DR, 1 Casino; Matanzas: 1 Active Syn, 1 Casino"
    spaces += "; Camaguey Province: 4 DR, 1 DR Base, 1 Syn, 1 Active Syn, 2 Casinos; Oriente: 1 Syn, 1 Casino"
    order = {"first_eligible": "DR", "first_eligible_did": "event", "passed": ["Govt"]}
    keys = {"card": "Alberto Bayo", "ineligible": ["26July"], "propaganda_played": 3, **order}
    position = board("Syndicate", spaces, purse=30, players=["Syndicate"], **keys)
    for one in advise(position).candidates:
        verdict = verify(position, one.after)
        assert (verdict.allowed, verdict.caveats) == (True, ()), one.title


def test_its_moves_can_be_followed_and_advice_taken_up_in_mid_turn():
    state = GameState.new(start=last_turn(WIN, resources=RICH))
    while state.result is None:
        state.apply(advise(state).candidates[0].moves[0])
    assert state.result.solo == "win"


def test_it_takes_a_seat():
    (game,) = simulate(1, start=last_turn(WIN, resources=RICH), seats={"26July": Adviser()})
    assert (game.error, game.solo) == (None, "win")


def test_other_players_make_the_chances_a_guide():
    position = last_turn(WIN, resources=RICH)
    assert not any("guide" in note for note in advise(position).notes)
    assert any("guide" in note for note in advise(position.replace(players=["26July", "Govt"])).notes)


@pytest.mark.parametrize(
    ("position", "options", "message"),
    [
        (Position.standard().replace(card="Coup"), {}, "Govt, a bot"),
        (Position.standard().replace(card="Propaganda"), {}, "no Faction is a player"),
        (Position.standard().replace(card="Coup", players=["Govt"]), {"effort": "hard"}, "effort"),
    ],
)
def test_what_cannot_be_advised_is_refused(position, options, message):
    with pytest.raises(InputError, match=message):
        advise(position, **options)


def test_one_of_several_players_goes_for_a_win_at_the_check():
    # Terror in Havana takes Opposition + Bases from 14 to 20, and 16 passes (7.2).
    position = last_turn(WIN, played=1, resources=RICH).replace(players=["26July", "Govt"])
    best = advise(position).candidates[0]
    assert best.after.at_victory("26July")
    assert best.chance == 1


def test_a_round_is_advised_and_credited_only_with_the_players_choices():
    spaces = "Havana: Passive Opposition, 1 M26; Pinar: 1 Closed Casino, 1 Syn, 1 Cash on Syn"
    position = board(None, spaces, players=["26July"], propaganda_played=3, resources={"26July": 1})
    best = advise(position).candidates[0]
    assert best.title == "Agitation in Havana"
    assert "takes Havana to Active Opposition" in best.reason
    assert "Pinar" not in best.reason


def test_masferrers_assault_with_armored_cars_is_searched_in_each_space():
    spaces = "Havana: 6 Troops, 1 DR; Matanzas: 1 M26 Base; Oriente: 1 DR Base"
    momentum = ["Armored Cars", "Rolando Masferrer"]
    position = board("Govt", spaces, players=["Govt"], card="Coup", momentum=momentum, purse=4)
    assert all(verify(position, one.after).allowed for one in advise(position).candidates)
