from collections.abc import Callable, Sequence
from ...model.position import Position
from ..search.answerers import Seeded
class Following(Seeded):
    def __init__(self, seed, position, plan):
        super().__init__(seed, position)
        self.plan, self.given, self.path = plan, [], []
    def answer(self, turn, question):
        given = self.given
        if question.kind != "choice":
            taken = super().answer(turn, question)
        else:
            if len(self.path) <= len(given) or self.path[:len(given)] != given:
                self.path = self.plan(self.position, tuple(given))
            taken = self.path[len(given)]
        given.append(taken)
        return taken
