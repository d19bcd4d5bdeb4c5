"""The board, the dragons and one's own hand in text, small enough for 80 by 24 characters.

A line that is all dim is a note, which a short terminal may leave out.
"""

import math
from collections import Counter
from itertools import combinations, zip_longest

from dragontable.core.canvas import Canvas
from dragontable.core.game import Span
from dragontable.core.words import Names, count, listing
from dragontable.games.dragon_duel.board import Board, Point
from dragontable.games.dragon_duel.cards import Card, distinct
from dragontable.games.dragon_duel.casting import moments
from dragontable.games.dragon_duel.duel import Phase
from dragontable.games.dragon_duel.events import with_number
from dragontable.games.dragon_duel.view import DragonView, DuelView

_SIZES = ((36, 14), (54, 22), (72, 32))
"""Columns and rows. Only beside the first is there room for the dragons."""
_MARGIN = 2
_ARROWS = "↑↗→↘↓↙←↖"
_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")

# A Braille character is a grid of 2 by 4 points, which is fine enough for round circles.
_BRAILLE = 0x2800
_BRAILLE_BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def sketch(view: DuelView, names: Names) -> list[list[Span]]:
    grids = [_Grid(view.edition.board, *size) for size in _SIZES]
    grid = next((grid for grid in grids if grid.names_fit()), grids[-1])
    board = _board(view, grid)
    panel = [line for seat, name in enumerate(names) for line in _dragon(view, seat, name)]
    panel += [[], *[[(f"  {fact}", "")] for fact in _facts(view)]]
    if grid is grids[0]:
        blank: list[Span] = [(" " * grid.width, "")]
        board = [(left or blank) + (right or []) for left, right in zip_longest(board, panel)]
    else:
        board += panel
    return [*board, *_fight(view, names), *_hand(view)]


class _Grid:
    """Where the board's points fall among the characters."""

    def __init__(self, board: Board, columns: int, rows: int) -> None:
        self._board, self._columns, self._rows = board, columns, rows
        self.width, self.height = columns + 2 * _MARGIN + 1, rows + 1
        circles = board.circles.values()
        self._left = min(circle.centre.x - circle.radius for circle in circles)
        self._top = min(circle.centre.y - circle.radius for circle in circles)
        self._size = max(
            max(circle.centre.x - self._left, circle.centre.y - self._top) + circle.radius
            for circle in circles
        )

    def place(self, point: Point) -> tuple[float, float]:
        column = _MARGIN + (point.x - self._left) / self._size * self._columns
        row = (point.y - self._top) / self._size * self._rows
        # Rounded, so that dots at one height never fall into different rows.
        return round(column + 0.5, 1), round(row + 0.5, 1)

    def start(self, dot: str, text: str) -> tuple[int, int]:
        """The column and row at which the text is centred on the dot, and whole."""
        column, row = self.place(self._board.dots[dot])
        return max(min(round(column - len(text) / 2), self.width - len(text)), 0), int(row)

    def names_fit(self) -> bool:
        starts = sorted((*self.start(dot, dot), len(dot)) for dot in self._board.dots)
        return not any(
            row == other_row and column + length > other_column
            for (column, row, length), (other_column, other_row, _) in combinations(starts, 2)
        )


def _board(view: DuelView, grid: _Grid) -> list[list[Span]]:
    board, canvas = view.edition.board, Canvas(grid.width, grid.height)
    for (column, row), bits in _circles(board, grid).items():
        canvas.write(column, row, chr(_BRAILLE + bits), "blue")
    ahead = _dots_ahead(view)
    for dot in board.dots:
        canvas.write(*grid.start(dot, dot), dot, "bold reverse" if dot in ahead else "")
    for dot in filter(None, dict.fromkeys(dragon.dot for dragon in view.dragons)):
        tokens = {
            s: _token(s, dragon) for s, dragon in enumerate(view.dragons) if dragon.dot == dot
        }
        column, row = grid.start(dot, f"[{''.join(tokens.values())}]")
        canvas.write(column, row, f"[{'  ' * len(tokens)}]", "bold")
        for index, (seat, token) in enumerate(tokens.items()):
            canvas.write(column + 1 + 2 * index, row, token, f"seat {seat}")
    return canvas.lines()


def _circles(board: Board, grid: _Grid) -> dict[tuple[int, int], int]:
    cells: dict[tuple[int, int], int] = {}
    for circle in board.circles.values():
        for angle in range(360):
            x, y = grid.place(circle.centre.moved(angle, circle.radius))
            bit = _BRAILLE_BITS[math.floor(x * 2) % 2][math.floor(y * 4) % 4]
            cells[int(x), int(y)] = cells.get((int(x), int(y)), 0) | bit
    return cells


def _dots_ahead(view: DuelView) -> list[str]:
    flyer = view.dragons[view.active]
    if view.phase is Phase.FLIGHT and view.steps_left and flyer.dot and flyer.heading is not None:
        return [line.end for line in view.edition.board.ahead(flyer.dot, flyer.heading).values()]
    return []


def _token(seat: int, dragon: DragonView) -> str:
    return "ABCD"[seat] + ("•" if dragon.heading is None else _ARROWS[_octant(dragon.heading)])


def _octant(heading: int) -> int:
    return round(heading / 45) % 8


def _dragon(view: DuelView, seat: int, name: str) -> list[list[Span]]:
    dragon = view.dragons[seat]
    marker = (" >" if seat == view.active else "  ", "bold")
    if dragon.dot is None:
        return [[marker, (f"{'ABCD'[seat]} {name} is out", "dim")]]
    facing = "" if dragon.heading is None else f", facing {_COMPASS[_octant(dragon.heading)]}"
    # A long name leaves no room for what the arrow shows anyway.
    place = f" on {dragon.dot}{facing if len(name) <= 16 else ''}"
    facts = [count(dragon.hand_size, "card")]
    if dragon.life_card:
        spare = " + a life" if dragon.life_cards > 1 else ""
        facts.insert(0, f"{dragon.stones} of {dragon.life_card.number} stones{spare}")
    wards = [f"{ward.card.title[:20]}: {count(ward.stones, 'stone')}" for ward in dragon.wards]
    heading = [marker, (f"{'ABCD'[seat]} {name}", f"seat {seat}"), (place, "")]
    return [heading, *[[(f"    {line}", "")] for line in (", ".join(facts), *wards)]]


def _facts(view: DuelView) -> list[str]:
    facts = [f"{view.pile_size} to draw, {len(view.discards)} discarded"]
    if view.discards:
        facts.append(f"Last discard: {view.discards[-1].title[:22]}")
    if view.die:
        facts.append(f"Die {view.die}, {count(view.steps_left, 'step')} left")
    return facts


def _fight(view: DuelView, names: Names) -> list[list[Span]]:
    if not (fight := view.fight):
        return []
    facts = {
        f"attack +{fight.attack_bonus}": fight.attack_bonus,
        f"defence +{fight.defence_bonus}": fight.defence_bonus,
        f"damage divided by {2**fight.halvings}": fight.halvings,
        "a surprise": fight.surprise,
        "a counter": fight.counter,
        "a card face down": view.phase is Phase.DEFENCE,
    }
    extras = [fact for fact, holds in facts.items() if holds]
    fighters = f"{names[view.active]} against {names[fight.defender]}"
    return [
        [("Fight: ", "bold"), (f"{fighters}, with {listing(extras)}" if extras else fighters, "")]
    ]


def _hand(view: DuelView) -> list[list[Span]]:
    if not view.hand:
        return []
    cards = [
        with_number(card) + (f" x{copies}" if copies > 1 else "")
        for card, copies in Counter(view.hand).items()
    ]
    notes = [_explained(card) for card in distinct(view.hand) if card.text]
    if len(view.life) > 1:
        notes.append(f"Your face-down life card is {with_number(view.life[1])}.")
    hand = [("Your hand: ", f"seat {view.seat}"), (", ".join(cards), "bold")]
    return [hand, *[[(f"  {note}", "dim")] for note in notes]]


def _explained(card: Card) -> str:
    when = f", {moments(card)[0].words}" if card.effects else ""
    return f"{card.title}{when}: {card.text}"
