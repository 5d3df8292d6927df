"""Rulings on the four charts."""

from .ruling import Ruling, settled


def _switch(name: str, evidence: str, *readings: tuple[str, str]) -> Ruling:
    return Ruling(name, evidence, dict(readings))


RULINGS = (
    _switch(
        "assault-test",
        "8.8.5 counts the Special Activity and 8.8.4 does not. In Playbook card 1, a Transport that would "
        "add Control by itself doesn't count.",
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
    _switch(
        "redeploy-donors",
        "8.8.7 protects only Control, a space's last Police, and what an EC needs.",
        (
            "now",
            "For a City or Base space with no Police, a Province gives one if that costs no Control now, "
            "while its Troops are still there.",
        ),
        ("held", "It keeps the Police that will hold it once its Troops have left."),
    ),
    _switch(
        "march-destination",
        "3.3.2 pays for a destination once, however many groups arrive.",
        ("shared", "The March toward Havana may end in a destination of an earlier step, at no more cost."),
        ("once", "It may not: an origin whose way leads there is passed over."),
    ),
    _switch(
        "low-resources",
        "8.1 ends the Operation when the Resources run out.",
        (
            "stop",
            "A bot that spends its last Resource selects no more spaces, not even free ECs. It still takes "
            "its Special Activity, and a Garrison goes on.",
        ),
        ("free-ecs", "It goes on to the ECs that cost nothing."),
    ),
    _switch(
        "rally-test",
        "8.7.2 can be read either way; DR's 8.6.2 asks what Rally would do.",
        ("would", "26July Rallies for a Base only if Rally's steps would come to place one."),
        ("could", "It is enough that 3+ Guerrillas have room for one, even where step 1 hides them instead."),
    ),
    _switch(
        "attack-test",
        "The chart's Attack aims at any Govt piece; 8.7.4's test speaks of a cube.",
        ("govt-piece", "Any Govt piece beside 4+ 26July Guerrillas calls for an Attack."),
        ("cube", "A lone Govt Base does not."),
    ),
    _switch(
        "march-origins",
        "8.6.3 names the largest stack, as 8.8.3 does for cubes, and doesn't say when to count again.",
        ("each", "In DR's March for Control, each Guerrilla comes from the largest stack at that moment."),
        ("largest-first", "The largest stack gives all that it can before the next gives any."),
    ),
    _switch(
        "morgan-advance",
        "8.6.3 asks for a space closer to Havana, and 8.1.3 carries a step out in full.",
        ("nearest", "With Morgan, DR's March toward Havana goes as near as it can reach."),
        ("any-closer", "Every closer space in reach ties."),
    ),
    _switch(
        "bribe-size",
        "8.1.3 carries a step out in full; the chart's box ranks only the Factions.",
        ("most", "Between spaces otherwise level, a Bribe goes where it removes the most pieces."),
        ("tie", "Those spaces tie."),
    ),
    _switch(
        "syndicate-terror",
        '"If neither" in 8.5.4 can mean the two steps, or their two conditions.',
        ("no-space", "The Syndicate's Terror goes anywhere if its first two steps found no space."),
        ("no-leader", "It does so only if neither 26July nor Govt is a player at victory."),
    ),
    _switch(
        "redeploy-control",
        "8.8.7 looks ahead to Reset for Provinces only.",
        ("now", "Spreading Troops costs no Govt Control as it stands, closed Casinos not counted."),
        ("after-reset", "A space also keeps the Troops that hold it once Reset has opened its Casinos."),
    ),
    _switch(
        "pact-ending",
        "1.4.1 lets a Faction remove its pieces only while it acts, and the diamonds come before that.",
        (
            "after-diamonds",
            "A bot picks its Operation with its Bases and the Pact of Caracas in place, and ends the Pact as "
            "that Operation starts. It keeps both if it would be left with no Operation.",
        ),
        ("before-diamonds", "It ends the Pact first, and the diamonds see the board without the 2 Bases."),
    ),
    _switch(
        "pact-free-operation",
        "8.6.5 and 8.7.6 don't say whether a free Operation counts.",
        ("stands", "A bot ends the Pact of Caracas only on a turn of its own."),
        ("ends", "It also does so at Expat Backing, and in an Operation that another's Event grants it."),
    ),
    settled(
        "random-spaces",
        "Each draw gives equal chances; a whole turn does not. An EC is drawn only when all that tie are "
        "ECs, as an origin too. An allocation draws its set of goals, then one of the distinct boards that "
        "reach it. Equal results add their chances. With real dice, the user picks.",
        "8.2 allows any roll with equal chances, and 8.3 puts ECs last.",
    ),
    settled(
        "kidnap-ec",
        "Where Kidnap ties between an EC and another Terror space, it takes the EC.",
        "8.7.1 picked that EC for the Kidnap.",
    ),
    settled(
        "within-a-space",
        "The order of enemy pieces never ranks spaces: an Assassinate of a Troop ties with one of a Police "
        "elsewhere.",
        "8.1.2 is about pieces once a space is selected.",
    ),
    settled(
        "dr-attack-test",
        "Any enemy whose removal would give DR Control calls for an Attack, 26July included.",
        "8.6.4 names no Faction in its test.",
    ),
    settled(
        "march-for-control",
        "DR's March to take Control brings all that Control needs, even if the group then turns Active.",
        "8.6.3 asks for as many as Control needs.",
    ),
    settled(
        "march-group",
        "Guerrillas that take the same road in two steps of one March are one group. A bot adds none that "
        "would Activate those who arrived Underground.",
        "3.3.2 defines a group by its origin and destination.",
    ),
    settled(
        "taking-cash",
        "Kidnap takes Cash whenever its target has some there. A removal takes it if the attacker has a "
        "Guerrilla or cube there to carry it, the owner is left with no carrier there and, for a bot owner, "
        "the marker would pass to the attacker or be removed.",
        "4.3.3 and 8.6.4.",
    ),
    settled(
        "cash-carrier",
        "A player who turns over, moves or removes some of a bot's pieces picks which, and so how much of "
        "their Cash is on them. A bot's Muscle takes the carrier first to a City or Province, and last to "
        "an EC. Otherwise a bot turns over, drives off or removes a carrier last. A player who owns the "
        "Cash may always shift it first.",
        "3.1, 4.1, 4.5.2 and 8.1.2",
    ),
    _switch(
        "march-cash",
        "8.1.2 says that Cash goes first, but its own example sends Guerrillas without Cash.",
        ("first", "Of Guerrillas that are otherwise alike, a carrier Marches first to a City or Province."),
        ("last", "A carrier Marches only when all the Guerrillas like it do."),
    ),
    settled(
        "cash-couriers",
        "The Syndicate's March to closed Casinos moves the most Guerrillas with Cash that it can pay for, "
        "even if a group turns Active. Every choice of their destinations ties, however many it pays for.",
    ),
    settled(
        "captured-cash",
        "Cash that passes to Govt goes on a Troop if there is one, and otherwise on a Police.",
        "3.2.4 says only a cube.",
    ),
    settled(
        "redeploy-evenness",
        "Redeploy makes the largest stack of Troops as small as it can, then the next, and so on, and then "
        "moves the fewest. Troops in a City without Govt Control count, and may leave.",
        "The Troop moves of the Playbook's two Rounds.",
    ),
    settled(
        "redeploy-shortfall",
        "Short of Police, each part of Redeploy's first step meets the whole need of the most spaces. No "
        "Province gives up the Police that hold it in order to hold another.",
        "8.8.3 treats ECs so, and 8.1.3 forbids waste.",
    ),
    settled(
        "garrison-order",
        "Garrison counts a City's Control once all of a step's cubes have moved, so a City may give a Troop "
        "for a gap and take a Police in its place, or the reverse, where nothing else fills that gap. The "
        "Police that move are settled before the Troops, without regard to which Troops that leaves free.",
        "8.1.3: a step never looks ahead.",
    ),
    settled(
        "sweep-origins",
        "An origin keeps Troops for its own Sweep only if it has been picked already.",
        "8.2: one space is finished before the next is drawn.",
    ),
    settled(
        "armored-cars",
        "Armored Cars brings Troops to every Assault while it lasts, a free one included, from any other "
        "space. For a bot, Control of an Assault space is judged after the removals, and never decides which "
        "spaces are Assaulted. For Rolando Masferrer's Assault, a bot spares the Troops that its Sweep has "
        "moved, or needed for its Activations.",
        "8.8.1 brings Troops for the Assault's priorities first.",
    ),
    settled(
        "masferrer-ties",
        "Where only some of a Sweep's ties pass Rolando Masferrer's test, Govt takes one of those.",
        "As for assault-test.",
    ),
    settled(
        "guantanamo-strike",
        "Any Air Strike that takes 2 pieces of Govt's targets comes first, even one that meets no entry of "
        "the list. Between two Factions, a Base's owner counts first.",
        "8.8.1.",
    ),
    settled(
        "attack-ranking",
        "An Attack ranks each space by its best targets, counting pieces at each priority. An Ambush counts "
        "the Guerrilla that it places; an Attack that needs a roll does not.",
    ),
    settled(
        "guerrilla-life",
        "With The Guerrilla Life, a space picked to go Underground is paid for in Rally's first step, and "
        "gets its Guerrillas in the third, with the other Base spaces.",
    ),
    settled(
        "no-markers",
        "With all 20 markers out, 26July does not use Terror on an EC just to Sabotage it.",
        "8.1.3 forbids waste.",
    ),
    settled(
        "bribe-pieces",
        "Within its space, a Bribe takes the most Cash; with none to take, the most 26July pieces. The bot "
        "never flips a Guerrilla or removes its own.",
    ),
)
