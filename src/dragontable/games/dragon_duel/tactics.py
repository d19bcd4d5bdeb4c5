"""Judging flights by whom they meet and whose reach they end in, and spells on hands."""

from collections.abc import Sequence
from functools import cache, lru_cache

from dragontable.games.dragon_duel.board import Board, Line
from dragontable.games.dragon_duel.cards import Card, Effect
from dragontable.games.dragon_duel.duel import Dragon
from dragontable.games.dragon_duel.edition import Edition
from dragontable.games.dragon_duel.view import DragonView

Place = tuple[str, int | None]

ON_HANDS = ("draw", "discard", "steal", "peek")

_ATTACK = 1.0
_EXPOSURE = 0.7


@lru_cache(maxsize=4096)
def reach(board: Board, dot: str, heading: int | None, steps: int) -> frozenset[str]:
    """Every dot that a dragon could attack on in a flight of so many steps."""
    headings = (
        [board.along_rim(dot, way) for way in (True, False)] if heading is None else [heading]
    )
    dots, places = {dot}, {(dot, each) for each in headings}
    for _ in range(steps):
        places = {
            (line.end, line.end_heading)
            for place in places
            for line in board.ahead(*place).values()
        }
        dots.update(end for end, _ in places)
    return frozenset(dots)


def places_of_rivals(dragons: Sequence[Dragon | DragonView], seat: int) -> tuple[Place, ...]:
    return tuple([(d.dot, d.heading) for n, d in enumerate(dragons) if d.dot and n != seat])


def worth_on_hand(edition: Edition, card: Card, effect: Effect, size: int, own: bool) -> float:
    """Of an effect in ON_HANDS, aimed at a hand of this size. More cards give more choice."""
    if len(card.effects) == 1 and card.number > edition.mean_number + effect.amount:
        return -2  # It does more as a number.
    match effect.name:
        case "draw":
            return 1 if own and size + effect.amount - 1 <= edition.hand_limit else -1
        case "discard" if own:
            return -1
        case "discard" | "steal" if size <= effect.amount:
            return -1 if effect.name == "discard" else 0.5  # That would give them a new hand.
        case "peek":
            return 0.5 + size / 100
    return 1 + 1 / size


class Pilot:
    """Plans one dragon's flight, as if its rivals stayed where they are."""

    def __init__(self, edition: Edition, rivals: Sequence[Place]) -> None:
        self._edition, self._rivals = edition, rivals
        self._rival_dots = {dot for dot, _ in rivals}
        self._flight = cache(self._best_flight)
        self.best_line = cache(self._best_line)

    def worth(self, dot: str, heading: int, steps: int, may_attack: bool = True) -> float:
        """Of the best flight from here."""
        return self._flight(dot, heading, min(steps, 30), may_attack)

    def worth_of_arriving(self, dot: str, heading: int, steps: int, may_attack: bool) -> float:
        if not may_attack or dot not in self._rival_dots:
            return self.worth(dot, heading, steps, may_attack)
        again = self._edition.attacks == "once-per-stay"
        return _ATTACK + self.worth(dot, heading, steps, again)

    def _best_line(self, dot: str, heading: int, steps: int, may_attack: bool) -> Line:
        return max(
            self._edition.board.ahead(dot, heading).values(),
            key=lambda to: self.worth_of_arriving(to.end, to.end_heading, steps - 1, may_attack),
        )

    def _best_flight(self, dot: str, heading: int, steps: int, may_attack: bool) -> float:
        if not steps:
            return -_EXPOSURE * self._attacks_to_expect(dot)
        return max(
            self.worth_of_arriving(line.end, line.end_heading, steps - 1, may_attack)
            for line in self._edition.board.ahead(dot, heading).values()
        )

    def _attacks_to_expect(self, dot: str) -> float:
        board, die = self._edition.board, self._edition.die
        hits = [dot in reach(board, *place, roll) for place in self._rivals for roll in die]
        return sum(hits) / len(die)
