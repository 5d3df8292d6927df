"""Where a bot's Guerrillas go when Eulogio Cantillo sends them away (ruling cantillo-march)."""

from functools import partial

from boards import check

# The Troop makes a space a target, and only one Faction has Guerrillas in it.
m26 = partial(check, "M26", card="Eulogio Cantillo", only=["m26_underground", "m26_active"])
syndicate = partial(check, "DR", card="Eulogio Cantillo", only=["syndicate_underground", "cash"])


def test_26july_sends_one_to_an_ec_and_the_rest_toward_havana():
    # Matanzas is under Govt Control, but step 2 needs an origin at Opposition, and La Habana is Neutral.
    spaces = "La Habana: 1 Troop, 2 M26; Matanzas: 1 Troop"
    m26(spaces, "1 M26 La Habana -> Cigar; 1 M26 La Habana -> Havana")


def test_26july_goes_from_opposition_into_govt_control_at_support_first():
    spaces = "Oriente: Passive Opposition, 1 Troop, 2 M26; Sierra: 1 Police; Camaguey Province: 1 Police"
    spaces += "; Sugar: 1 M26"  # so step 1 needs nobody
    m26(spaces, "2 M26 Oriente -> Sierra", "2 M26 Oriente -> Camaguey Province")
    m26(f"{spaces}; Sierra: Passive Support, 1 Police", "2 M26 Oriente -> Sierra")


def test_el_che_puts_govt_control_before_the_ec():
    spaces, che = "Sierra: Active Opposition, 1 Troop, 1 M26", {"capabilities": ["El Che"]}
    m26(spaces, "1 M26 Sierra -> Sugar", **che)
    m26(f"{spaces}; Santiago: 1 Police", "1 M26 Sierra -> Santiago", **che)


def test_the_syndicate_sends_one_to_an_empty_ec_and_the_rest_anywhere():
    one = "1 Syn Las Villas -> Factory"
    syndicate("Las Villas: 1 Troop, 1 Syn", one)
    others = [f"1 Syn Las Villas -> {space}" for space in ("Matanzas", "Camaguey Province")]
    syndicate("Las Villas: 1 Troop, 2 Syn", *others, also=one)
    syndicate("Las Villas: 1 Troop, 1 Syn; Factory: 1 Police", *others)


def test_guerrillas_with_no_goal_leave_together():
    syndicate("Cigar: 1 Troop, 2 Syn", "2 Syn Cigar -> Pinar", "2 Syn Cigar -> La Habana")


def test_cash_goes_to_a_closed_casino_only_before_the_last_propaganda():
    spaces = "Cigar: 1 Troop, 1 Syn, 1 Cash on Syn; Pinar: 1 Closed Casino"
    ends = "1 Syn Cigar -> Pinar", "1 Syn Cigar -> La Habana"
    syndicate(spaces, *ends)
    syndicate(spaces, ends[0], propaganda_played=3)
    syndicate(f"{spaces}; Cigar: 1 Troop, 1 Syn", *ends, propaganda_played=3)
