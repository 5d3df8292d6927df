"""Rulings on the sequence of play, and on what a player may do."""

from .ruling import Ruling, settled

RULINGS: tuple[Ruling, ...] = (
    Ruling(
        "redeploy-havana",
        "6.4.2 gives the fallback, and 6.4.3 does not repeat it",
        {
            "forced": "With no Govt-Controlled City or Base, only Troops that must Redeploy go to Havana.",
            "any": "Any Troops may.",
        },
    ),
    Ruling(
        "activate-active",
        "3.1 has as many of a targeted Faction Activated as can be; 1.4.3 lets an Activation fall on any",
        {
            "never": "A Sweep or Garrison spends its Activations on Underground Guerrillas.",
            "counts": "A player may spend one on a Guerrilla that is Active already.",
        },
    ),
    settled(
        "map-special",
        "MAP adds a Special Activity to any Limited Operation of Govt's, a Laundered one included. Being "
        "free, it leaves the 2nd Eligible's options as an Operation alone does.",
        "2.3.6 calls what a Launder buys a Limited Operation.",
    ),
    settled(
        "empty-space",
        "A player may pay for a Train, Sweep, Assault or Rally space where nothing comes of it, and for a "
        "Garrison that moves no cube. A March destination must have a Guerrilla arrive.",
    ),
    settled(
        "special-first",
        "A Special Activity that comes before its Operation may pay for it or make it legal, but must leave "
        "it a space. A Kidnap or Assassinate that comes first is followed at once by that space's Terror.",
    ),
    settled(
        "whole-group",
        "A player's March group moves all at once, so a Special Activity comes between groups, never within.",
    ),
    settled(
        "own-removal",
        "A player takes its own pieces off the map at any point of its Operation, and before its Event or as "
        "the Event places them. Having done so, or given Resources, it can no longer Pass.",
        "Playbook, cards 11 and 13",
    ),
    settled(
        "pact-bases",
        "Bases taken off one at a time leave the Pact of Caracas standing. It ends when a player says so and "
        "removes 2, or takes 2 off to supply one placement.",
    ),
    settled(
        "launder-for-another",
        "Another player may remove its Cash for a Launder, but no bot does, nor the same player's other "
        "Faction where the two may not give each other Cash.",
    ),
    settled(
        "recorded-cash",
        "In any recorded turn or Round, a player may have shifted its Cash within a space, or given it to "
        "any Faction there, or let it go with a piece that was removed. A bot has shifted only Cash whose "
        "carrier was removed.",
        "4.5.2 and 8.1.2",
    ),
)
