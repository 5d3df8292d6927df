"""Where Cash goes when Govt's cubes move (8.1.2)."""

from boards import check


def test_two_carriers_tie_for_the_one_place_off_the_ecs():
    # Each Assault needs one Troop. Cash goes first to a Province, but only one carrier can.
    check(
        "Govt",
        "Matanzas: 1 Troop, 1 Syn, 1 Cash on Troops; Oriente: 1 Troop, 1 Syn, 2 Cash on Troops;"
        "Pinar: 1 Active M26; Cigar: 1 Active M26",
        "1 Troop Matanzas -> Pinar; 1 Troop Oriente -> Cigar",
        "1 Troop Matanzas -> Cigar; 1 Troop Oriente -> Pinar",
        only=["cash"],
        operation="Assault",
        momentum=["Armored Cars"],
        us_alliance="Embargoed",
    )
