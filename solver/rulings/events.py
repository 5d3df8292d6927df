"""Rulings on the cards, and on what bots do with them."""

from .ruling import Ruling, settled

_BOTS = (
    Ruling(
        "event-shift",
        "none",
        {
            "signed": "An Event's spaces are ranked by the change in Support and Opposition in the "
            "executor's favour: toward Support for Govt and Syndicate, Opposition for 26July, Neutral for "
            "DR.",
            "absolute": "They are ranked by the size of the change alone.",
        },
    ),
    Ruling(
        "event-no-change",
        "8.4.4 ranks spaces by the change, and 8.1 judges the Event by the bot's own choices.",
        {
            "harmless": "A space where nothing would change comes before one where the level would move "
            "against the executor. If the Event then changes nothing, the bot takes an Operation.",
            "last": "It comes last, so a bot makes even a shift that goes against it.",
        },
    ),
    settled(
        "ineffective",
        "An Event is effective if some roll or draw would change anything, helpful or not, given the bot's "
        "own choices and a player's defaults. The executor's staying Eligible is no change. Nor is "
        "sidelining a Faction that sits out the next card anyway, or before Propaganda, unless it has still "
        "to act on this card. The test uses up no draw.",
        "8.1",
    ),
    settled("event-harm", "A bot removes its own pieces only where the card leaves it no choice."),
    settled(
        "event-beneficiary",
        "A benefit goes to the executor, else to a random other bot, else to a player only if the card "
        "requires it. It doesn't where the bot can name a Faction that has no use for the benefit.",
        "8.4.4; Playbook card 2",
    ),
    Ruling(
        "event-one-space",
        "8.2 and 8.4.4",
        {
            "finish": "Where a card places or removes several pieces anywhere, a bot picks the space where "
            "it can do most of that, and finishes there before it picks another.",
            "each-piece": "It picks a space anew for each piece.",
        },
    ),
    settled(
        "armored-cars-march",
        "For Armored Cars, a rebel bot makes its March steps toward spaces with Govt pieces only. If they "
        "move nobody, it makes them toward any one space.",
    ),
    settled(
        "free-ambush",
        "A bot makes a card's Ambush on an EC if it can make it nowhere else. Where an Active Guerrilla may "
        "make the Ambush, one does, and the Underground ones stay so.",
    ),
    settled(
        "cantillo-march",
        "Guerrillas that Eulogio Cantillo sends away go to the destinations of their chart's March steps, in "
        "order, though none stays behind. Syndicate Guerrillas with no such destination go to a random one.",
    ),
    settled(
        "cantillo-targets",
        "In ranking spaces for shaded Eulogio Cantillo, the Syndicate doesn't count its own pieces among the "
        "bots', and spares them where it can.",
    ),
    settled(
        "fangio-spaces",
        "Govt plays Fangio only if each of two spaces gets Cash on a cube or an opened Casino. It and the "
        "Syndicate choose the two spaces together.",
    ),
    settled(
        "mafia-attack",
        "A bot's Attack by Mafia Offensive needs 4 or more Guerrillas, the borrowed one included.",
        "8.6.4 and 8.7.4; a free action has no Ambush",
    ),
    settled(
        "mafia-granted",
        "A bot that another Faction names for Mafia Offensive follows its instruction if it can. Otherwise "
        "its diamonds and arrows pick the Limited Operation, and it borrows no piece.",
        "8.4: a bot takes a free action by its own chart",
    ),
    settled(
        "air-force-base",
        "To reach a Govt Base with Rebel Air Force, a rebel bot gives the Ambush to the other rebel only if "
        "that is a bot too.",
    ),
)

_CARDS = (
    Ruling(
        "turismo",
        "The Playbook's tutorial says twice that it hurts 26July; the card names Support only",
        {
            "both": "Unshaded Turismo shifts every space with a Casino toward Neutral, from either side.",
            "support-only": "It shifts only those at Support.",
        },
    ),
    Ruling(
        "manifesto-pieces",
        'The card says 2, not "up to" 2, and 5.1.3 has an Event carried out as far as it can be',
        {
            "two-or-none": "For Sierra Maestra Manifesto a player places 2 pieces or none, and 1 only in a "
            "space where 2 Available pieces won't go.",
            "up-to-two": "It may always place just 1.",
        },
    ),
    Ruling(
        "echeverria-second",
        "2.3.2 goes through the card's order once, and DR is first on this card",
        {
            "next-card": "An Ineligible DR that Echeverría makes Eligible waits for the next card.",
            "at-once": "It becomes 2nd Eligible on Echeverría itself.",
        },
    ),
    settled(
        "morgan-exposure",
        "A group that Marches two spaces is paid for, and tested for turning Active, only where it ends.",
        "3.3.2 speaks of the destination alone, and the card changes only how far that may be",
    ),
    settled(
        "echeverria-eligible",
        "Echeverría leaves DR Eligible for the next card, even if DR played it.",
        "The Playbook's tutorial",
    ),
    settled(
        "bayo-order",
        "Alberto Bayo's order is 26July, DR, Govt, Syndicate.",
        "The Playbook; some copies of the card swap the last two",
    ),
    settled(
        "loeches-choices",
        "For Rodríguez Loeches, the executor picks the space and the kind of action. DR decides the rest.",
        "26July's chart makes both choices",
    ),
    settled(
        "free-strike",
        "A card's free Ambush, Attack, Sweep or Assault is made if it can be. The Govt bot closes a Casino "
        "if that is all it can hit, and for Eulogio Cantillo that counts as removing a piece.",
        "5.1, 1.4.5",
    ),
    settled(
        "event-replacement",
        "A piece is replaced in one act, so its Cash can pass to the piece that takes its place. A new "
        "Guerrilla is Underground, whatever it replaces.",
        "1.4.3 and 4.5.2",
    ),
    settled(
        "event-closed-casino",
        "A closed Casino is a Casino for Fangio and Turismo, and a Syndicate piece for Defections and Sierra "
        "Maestra Manifesto. It is no target for an Attack or Ambush.",
        "1.7 leaves closed Casinos out of Control only",
    ),
    settled(
        "mafia-piece",
        "A Guerrilla borrowed by Mafia Offensive can Terrorise, Attack, March, go Underground or go into a "
        "Base, and an open Casino serves as a Base for Rally. It stays the Syndicate's, with its Cash.",
    ),
)

RULINGS = (*_BOTS, *_CARDS)
