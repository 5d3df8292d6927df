"""`cubalibre bolivia`: the optional rules of a different game, about Che in Bolivia."""

import click

from .bolivia_combat import combat
from .bolivia_leave import leave
from .bolivia_reinforce import reinforce


@click.group(commands=[reinforce, leave, combat])
def bolivia() -> None:
    """Odds and advice for a Che-in-Bolivia game's optional rules.

    Covers rules 7.1-7.6 of that short game, which is not Cuba Libre. You give the units, and each answer
    says what it assumes about the base game.

    \b
    cubalibre bolivia reinforce --last-turn unit --success 2
    cubalibre bolivia leave -b 5,4,4 -g Che:3
    cubalibre bolivia combat -b 3x4 -g Che:4,2x2 --mountains --protect Che
    """
