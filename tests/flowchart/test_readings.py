"""Each alternative reading of a chart changes a result as its text says."""

from typing import NamedTuple

import pytest
from boards import M26_AHEAD, TOWNS, board, expected, results

from cubalibre.solver.rulings import charts

SHORT = "1 Troop, 1 Police, 2 DR"  # one cube short of Govt Control
GARRISON = {"operation": "Garrison", "special": "Reprisal"}
CUBES = ["troops", "police"]


class Example(NamedTuple):
    faction: str | None
    spaces: str
    default: list[str]  # equally likely results
    switched: list[str]
    only: list[str]
    keys: dict | None = None
    box: dict | None = None


EXAMPLES = {
    # The Assault removes 2 Guerrillas, and a third only with its Air Strike. Alone, Govt Sweeps Havana.
    ("assault-test", "alone"): Example(
        "Govt",
        f"{TOWNS}; Havana: 1 Troop, 1 Police, 1 DR; Santiago: 1 Troop, 2 Police, 2 Active M26; "
        "Oriente: 1 Active DR",
        ["Santiago: -2 M26"],
        ["Havana: Activate 1 DR"],
        ["Havana", "Santiago de Cuba"],
    ),
    # One Police, and two Cities that it would win.
    ("garrison-shortfall", "population"): Example(
        "Govt",
        f"{TOWNS}; Havana: {SHORT}; Santiago: {SHORT}; Oriente: 2 Police",
        ["1 Police Oriente -> Havana", "1 Police Oriente -> Santiago"],
        ["1 Police Oriente -> Havana"],
        CUBES,
        box=GARRISON,
    ),
    # Santiago is past saving. Havana's 3 are Oriente's Troop and all that Santiago has above 1 and 1.
    ("garrison-donors", "abandon"): Example(
        "Govt",
        f"{TOWNS}; Havana: 1 Troop, 1 Police, 4 DR; Santiago: 2 Troops, 2 Police, 9 M26; Oriente: 1 Troop; "
        "Cigar: 1 Police, 1 Syn",
        [""],
        ["1 Police, 1 Troop Santiago -> Havana; 1 Troop Oriente -> Havana"],
        CUBES,
        box=GARRISON,
    ),
    # Train goes to Santiago, which stays without Control. 17 - 2 - 2 pays for one shift, best made in Havana.
    ("train-civic-space", "any"): Example(
        "Govt",
        f"{TOWNS}; Santiago: 4 DR",
        ["Govt: -2"],
        ["Govt: -8; Havana: -> Passive Support"],
        ["support", "resources"],
        {"purse": 17},
    ),
    # 1 Troop Activates the only hidden Guerrilla. Control would take 5, and 3 can come.
    ("sweep-partial", "all"): Example(
        "Govt",
        "Havana: 1 DR, 3 Active DR; La Habana: 4 Troops",
        ["1 Troop La Habana -> Havana"],
        ["3 Troops La Habana -> Havana"],
        CUBES,
        box={"operation": "Sweep", "special": "Reprisal"},
    ),
    # After the Ambush of Govt, 6 Guerrillas in Pinar cannot miss DR.
    ("attack-targets", "listed"): Example(
        "M26",
        "Oriente: 1 M26, 1 Troop; Pinar: 6 Active M26, 1 DR",
        ["Oriente: -1 Troop; Pinar: -1 DR"],
        ["Oriente: -1 Troop"],
        ["troops", "dr_underground"],
        box={"operation": "Attack"},
    ),
    # With no Guerrilla Available, a Base is all that Expat Backing could place.
    ("expat-base", "two"): Example(
        None,
        "Oriente: 2 DR",
        [""],
        ["Oriente: -2 DR, +1 DR Base"],
        ["Oriente"],
        {"available": {"dr_guerrillas": 0}},
    ),
    # Garrison Activates the Guerrilla on the EC; Sweep, the one in Havana.
    ("garrison-test", "26july"): Example(
        "Govt",
        f"{TOWNS}; Havana: 1 Troop, 1 Police, 1 M26; Cigar: 2 Police, 2 DR",
        ["Cigar: Activate 2 DR"],
        ["Havana: Activate 1 M26"],
        ["m26_underground", "dr_underground"],
    ),
    # The shift is all that Terror would do. Rally's one Resource goes where the Guerrilla is.
    ("terror-none", "as-printed"): Example(
        "M26",
        "Oriente: Passive Opposition, 1 M26",
        ["Oriente: Activate 1 M26, +1 Terror, Active Opposition"],
        ["Oriente: +1 M26"],
        ["Oriente"],
        {"purse": 1},
    ),
    # Oriente needs 3 Police, and Havana has 2 to give.
    ("redeploy-partial", "all"): Example(
        None,
        "Havana: 3 Police; Oriente: 3 Troops, 2 M26",
        [""],
        ["2 Police Havana -> Oriente"],
        ["police"],
        {"available": {"dr_guerrillas": 0}},
    ),
    # Oriente needs both its Police against the Guerrilla, but only once its Troops have left.
    ("redeploy-donors", "held"): Example(
        None,
        "Oriente: 3 Troops, 2 Police, 1 DR; Santiago: 1 Troop",
        ["1 Police Oriente -> Santiago"],
        [""],
        ["police"],
        {"available": {"dr_guerrillas": 0}},
    ),
    # Some of the five go to Havana, and some stay.
    ("march-cash", "last"): Example(
        "DR",
        "La Habana: 5 DR, 1 Cash; Havana: Passive Support",
        ["La Habana: -1 Cash on DR; Havana: +1 DR, +1 Cash on DR"],
        [""],
        ["cash"],
        box={"operation": "March"},
    ),
    # One takes Havana. La Habana's other 2 follow him, or are passed over for Santiago's 1.
    ("march-destination", "once"): Example(
        "DR",
        "La Habana: 4 DR; Santiago: 2 DR",
        ["3 DR La Habana -> Havana"],
        ["1 DR La Habana -> Havana; 1 DR Santiago -> Sierra"],
        ["dr_underground"],
        box={"operation": "March"},
    ),
    ("low-resources", "free-ecs"): Example(
        "M26",
        "Santiago: 1 M26; Cigar: 1 M26, 1 Police",
        [""],
        ["Cigar: +Sabotage"],
        ["sabotage"],
        {"purse": 1},
    ),
    # Rally would only hide the three. Otherwise they March, and Oriente keeps one.
    ("rally-test", "could"): Example(
        "M26",
        "Oriente: Active Opposition, 3 Active M26, 1 M26 Base, 1 Troop",
        ["Oriente: -2 Active M26; Camaguey Province: +2 Active M26"],
        ["Oriente: Hide 3 M26"],
        ["m26_active"],
        {"available": {"m26_guerrillas": 0}},
    ),
    # An Attack Activates nobody new and moves nobody; a March moves 3.
    ("attack-test", "cube"): Example(
        "M26",
        "Oriente: 4 Active M26, 1 Govt Base",
        [""],
        ["3 Active M26 Oriente -> Camaguey Province"],
        ["m26_active"],
        {"available": {"m26_guerrillas": 0, "m26_bases": 0}},
    ),
    # Las Villas takes 3, from stacks of 5 and 4: 2 and 1, or all from the first.
    ("march-origins", "largest-first"): Example(
        "DR",
        "Las Villas: 2 Troops; Oriente: 9 Troops; Matanzas: 5 DR; Camaguey Province: 4 DR",
        ["Matanzas: -2 DR"],
        ["Matanzas: -3 DR"],
        ["Matanzas"],
        {"purse": 1},
        {"operation": "March"},
    ),
    ("morgan-advance", "any-closer"): Example(
        "DR",
        "Matanzas: 2 DR; Havana: 2 Police; La Habana: 2 Police; Pinar: 2 Police; Las Villas: 2 Police; "
        "Camaguey Province: 2 Police",
        ["1 DR Matanzas -> Havana"],
        ["1 DR Matanzas -> Havana", "1 DR Matanzas -> La Habana"],
        ["dr_underground"],
        {"capabilities": ["Morgan"]},
        {"operation": "March"},
    ),
    ("bribe-size", "tie"): Example(
        "Syndicate",
        "Havana: 1 Casino, 2 M26; Santiago: 1 Casino, 1 M26",
        ["Havana: -2 M26"],
        ["Havana: -2 M26", "Santiago: -1 M26"],
        ["m26_underground"],
        box={"special": "Bribe"},
    ),
    # 26July leads, and the Syndicate has nobody at Opposition.
    ("syndicate-terror", "no-leader"): Example(
        "Syndicate",
        f"{M26_AHEAD}; Matanzas: Active Support, 1 Syn",
        ["Matanzas: +1 Terror"],
        [""],
        ["terror"],
        {"players": ["26July"]},
        {"operation": "Terror"},
    ),
    # Once its Casinos open, Havana needs 3 cubes.
    ("redeploy-control", "after-reset"): Example(
        None,
        "Havana: 3 Troops, 1 Police, 2 Closed Casinos; Santiago: 1 Police; Camaguey City: 1 Police",
        ["1 Troop Havana -> Santiago; 1 Troop Havana -> Camaguey City"],
        ["1 Troop Havana -> Santiago", "1 Troop Havana -> Camaguey City"],
        CUBES,
    ),
    # With the Pact gone first, Terror in Las Villas is possible.
    ("pact-ending", "before-diamonds"): Example(
        "DR",
        f"{M26_AHEAD}; Las Villas: Active Opposition, 1 DR; Pinar: 2 DR Bases",
        [""],
        ["Las Villas: +1 Terror"],
        ["terror"],
        {"players": ["26July"], "capabilities": ["Pact of Caracas"]},
    ),
    ("pact-free-operation", "ends"): Example(
        None,
        f"{M26_AHEAD}; Pinar: 2 DR Bases",
        [""],
        ["Pinar: -2 DR Bases"],
        ["dr_bases"],
        {"players": ["26July"], "capabilities": ["Pact of Caracas"]},
    ),
}


def test_every_alternative_has_an_example():
    assert set(EXAMPLES) == {
        (ruling.name, other) for ruling in charts.RULINGS for other in ruling.alternatives
    }


@pytest.mark.parametrize(("name", "reading"), EXAMPLES)
def test_the_reading_changes_the_result(name, reading):
    faction, spaces, default, switched, only, keys, box = EXAMPLES[name, reading]
    plain = board(faction, spaces, **keys or {})
    filed = board(faction, spaces, **keys or {}, rulings={name: reading})
    usual, other = (expected(plain, *ends, only=only) for ends in (default, switched))
    first_reading = next(ruling.default for ruling in charts.RULINGS if ruling.name == name)

    def result(position, **options):
        return results(position, only=only, **box or {}, **options)

    assert usual != other
    assert result(plain) == usual
    assert result(plain, rulings={name: reading}, engine="cp-sat") == other
    assert result(filed) == other
    # The argument overrides the file.
    assert result(filed, rulings={name: first_reading}) == usual
