def execute(turn, faction, card, side):
    raise NotImplementedError("Events are not yet supported")
