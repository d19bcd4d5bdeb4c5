"""Who has called "Wait!", and for how much longer it counts."""

from collections.abc import Iterable

WAIT_SECONDS = 30


class Waits:
    def __init__(self) -> None:
        self.holding: set[int] = set()
        """Who holds this window open. It is public."""
        self.armed: set[int] = set()
        """Who will hold the next window."""
        self._ends: dict[int, float] = {}

    @property
    def first_end(self) -> float | None:
        return min([self._ends[seat] for seat in self.holding], default=None)

    def hold(self, seat: int, now: float) -> bool:
        """Says whether there was time left: letting go and calling again gains none."""
        if now < self._ends.setdefault(seat, now + WAIT_SECONDS):
            self.holding.add(seat)
        return seat in self.holding

    def let_go(self, seat: int) -> None:
        self.holding.discard(seat)
        self.armed.discard(seat)

    def run_out(self, now: float) -> None:
        self.holding = {seat for seat in self.holding if now < self._ends[seat]}

    def begin_window(self, asked: Iterable[int], start: float) -> None:
        """A spell asks everyone again in the same window, so whoever held it still does."""
        self.holding, self.armed = (self.holding | self.armed).intersection(asked), set()
        self._ends = dict.fromkeys(self.holding, start + WAIT_SECONDS)
