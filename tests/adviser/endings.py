"""Boards on the last card before a Propaganda, where the rules alone say what is best."""

from boards import board

# The player may take a whole Operation (2.3.4), unless the Propaganda to come is the last (2.3.9).
_LAST_TO_ACT = {
    "card": "Armored Cars",
    "next_card": "Propaganda",
    "first_eligible": "Govt",
    "first_eligible_did": "event",
}


def last_turn(spaces, *, played=3, **keys):
    return board("26July", spaces, players=["26July"], propaganda_played=played, **_LAST_TO_ACT, **keys)


# Margins are 26July -1, Syndicate -2, and the others far lower. Terror in Havana adds 6, for a lead of 7.
WIN = "Havana: Passive Opposition, 1 M26, 5 Police; Oriente: Active Opposition; Las Villas: Active Opposition"
WIN += "; Pinar: 2 Casinos; La Habana: 2 Casinos; Matanzas: 1 Casino"
RICH = {"Syndicate": 45, "Govt": 0}
