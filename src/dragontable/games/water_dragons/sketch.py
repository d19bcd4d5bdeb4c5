"""The ocean and the island in text."""

from dragontable.core.canvas import Canvas
from dragontable.core.game import Span
from dragontable.core.words import Names, count
from dragontable.games.water_dragons.events import card_name
from dragontable.games.water_dragons.pieces import BEACH_SPACES
from dragontable.games.water_dragons.view import RaceView

_WIDTH = 78


def sketch(view: RaceView, names: Names) -> list[list[Span]]:
    lines = []
    for seat, name in enumerate(names):
        marker = "> " if seat == view.active else "  "
        lines += [[(marker, "bold"), (name, f"seat {seat}")], *_lane(view, seat)]
    island: list[Span] = [("Island ", "bold")]
    for colour, card in view.island.items():
        island += [(f" {colour}", colour), (f": {card_name(card)} ", "")]
    piles = f"{count(view.pile_size, 'card')} to draw, {len(view.discards)} discarded"
    return [
        *lines,
        [("  T tail, M middle, H head, ~ sea, : beach", "dim")],
        [],
        island,
        [("Piles   ", "bold"), (piles, "")],
        [("Die     ", "bold"), (view.die or "not rolled", view.die or "dim")],
    ]


def _lane(view: RaceView, seat: int) -> list[list[Span]]:
    length, dragon = view.edition.length, view.dragons[seat]
    gap = 3 if length * 3 <= _WIDTH - 2 else 2
    per_row = (_WIDTH - 2) // gap
    canvas = Canvas(_WIDTH, -(-length // per_row))
    parts = dict(zip(dragon, "TMH", strict=True))
    for space in range(length):
        row, column = divmod(space, per_row)
        if space in parts:
            mark = (parts[space], f"seat {seat}")
        else:
            mark = (":", "yellow") if space >= length - BEACH_SPACES else ("~", "blue")
        canvas.write(2 + column * gap, row, *mark)
    return canvas.lines()
