"""An EC is drawn only when all that tie are ECs (8.2), in each kind of allocation."""

from boards import TOWNS, check

GARRISON = {"operation": "Garrison", "special": "Reprisal", "only": ["troops", "police"], "both": True}
SHORT = f"{TOWNS}; Havana: 1 Troop, 1 Police, 2 DR"


def test_garrison_takes_from_a_province_before_an_ec_with_as_many():
    check("Govt", f"{SHORT}; Cigar: 2 Police; Oriente: 2 Police", "1 Police Oriente -> Havana", **GARRISON)
    check("Govt", f"{SHORT}; Cigar: 2 Troops; Oriente: 2 Troops", "1 Troop Oriente -> Havana", **GARRISON)


def test_a_larger_stack_on_an_ec_is_no_tie():
    check("Govt", f"{SHORT}; Cigar: 3 Police; Oriente: 2 Police", "1 Police Cigar -> Havana", **GARRISON)


def test_ecs_alone_are_drawn_among():
    ends = "1 Police Cigar -> Havana", "1 Police Sugar -> Havana"
    check("Govt", f"{SHORT}; Cigar: 2 Police; Sugar: 2 Police", *ends, **GARRISON)


def test_an_assault_that_can_pay_for_one_space_passes_over_the_ec():
    spaces = "Cigar: 1 Troop, 1 Active DR; Matanzas: 1 Troop, 1 Active DR"
    keys = {"operation": "Assault", "special": "Transport", "purse": 2, "only": ["dr_active"], "both": True}
    check("Govt", spaces, "Matanzas: -1 Active DR", **keys)


def test_armored_cars_empties_a_province_before_an_ec():
    spaces = "Matanzas: 1 Active DR; Cigar: 2 Troops; Oriente: 3 Troops"
    keys = {"operation": "Assault", "special": "Transport", "momentum": ["Armored Cars"], "only": ["troops"]}
    check("Govt", spaces, "1 Troop Oriente -> Matanzas", **keys)


def test_redeploy_takes_police_from_a_city_before_an_ec():
    spaces = "Havana: 2 Police; Cigar: 2 Police; Santiago: 1 Troop"
    check(None, spaces, "1 Police Havana -> Santiago", only=["police"], both=True)
