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


def test_cash_goes_to_the_province_and_not_the_ec():
    # Oriente's two Troops are needed, one in each space.
    check(
        "Govt",
        "Oriente: 2 Troops, 2 Syn, 1 Cash on Troops; Pinar: 1 Active M26; Cigar: 1 Active M26",
        "Oriente: -1 Cash on Troops, -2 Troops; Pinar: +1 Troop, +1 Cash on Troops",
        only=["cash"],
        operation="Assault",
        momentum=["Armored Cars"],
        us_alliance="Embargoed",
    )
