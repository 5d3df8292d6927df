"""Rulings on the four charts."""

from .ruling import Ruling


def _switch(name: str, evidence: str, *readings: tuple[str, str]) -> Ruling:
    return Ruling(name, evidence, dict(readings))


RULINGS = (
    _switch(
        "assault-test",
        "8.8.5 counts the Special Activity and 8.8.4 does not. In Playbook card 1, a Transport that would add "
        "Control by itself doesn't count.",
        (
            "with-special",
            "Govt judges the Assault as it would be made after its Special Activity. Where only some tied "
            "choices make it worthwhile, it takes one of those.",
        ),
        ("alone", "Govt judges the Assault without the Special Activity."),
    ),
    _switch(
        "garrison-shortfall",
        "Playbook card 13 rolls for it.",
        ("tie", "When Garrison is short of cubes, all choices that Control equally many Cities tie."),
        ("population", "The most Population under Govt Control comes first."),
    ),
    _switch(
        "garrison-donors",
        "Playbook card 13 counts no cubes from Santiago.",
        ("keep", "A City without Govt Control gives no cubes to other Cities."),
        ("abandon", "A City that stays without Govt Control gives all but 1 Police and 1 Troop."),
    ),
    _switch(
        "train-civic-space",
        "8.8.2 names a Training space.",
        ("chosen", "Train buys Civic Action only in a space where it placed cubes."),
        ("any", "It may pay for one more space to buy Civic Action there."),
    ),
    _switch(
        "sweep-partial",
        "none",
        ("useful", "Sweep brings no Troops toward Control that is out of reach."),
        ("all", "It brings all that can come, up to what Control needs."),
    ),
    _switch(
        "attack-targets",
        "8.7.4 and the heading of the chart's box.",
        ("any", "Once 26July Attacks, it does so wherever its steps reach any enemy."),
        ("listed", "It Attacks only where it could take Cash or hit Govt."),
    ),
    _switch(
        "expat-base",
        "The Playbook fits both.",
        ("three", "A Base by Expat Backing needs 3 or more DR Guerrillas, as in Rally."),
        ("two", "It needs 2."),
    ),
    _switch(
        "garrison-test",
        "8.8.3 names both; Playbook card 1 names only 26July.",
        ("rebels", "26July and DR Guerrillas on an EC both call for Garrison."),
        ("26july", "Only 26July Guerrillas do."),
    ),
    _switch(
        "terror-none",
        '8.7.1 prints "without" the Pact, which contradicts its own last step.',
        ("with-pact", "26July Rallies when only the Pact of Caracas stops a shift at Passive Opposition."),
        ("as-printed", "Without the Pact, it Rallies when that shift is all that Terror would do."),
    ),
    _switch(
        "redeploy-partial",
        "8.8.7 says up to the number needed.",
        ("useful", "Redeploy sends no Police to a Province that they cannot hold."),
        ("all", "It sends all that can come."),
    ),
)
