"""The board, the dragons and one's own hand in text."""

from collections import Counter

from dragontable.core.canvas import Canvas
from dragontable.core.game import Span
from dragontable.core.words import Names, count, listing
from dragontable.games.dragon_duel.board import Board, Point
from dragontable.games.dragon_duel.cards import Card
from dragontable.games.dragon_duel.casting import moments
from dragontable.games.dragon_duel.duel import Phase
from dragontable.games.dragon_duel.events import with_number
from dragontable.games.dragon_duel.view import DragonView, DuelView

_COLUMNS, _ROWS, _MARGIN = 52, 24, 4
_ARROWS = "↑↗→↘↓↙←↖"


def sketch(view: DuelView, names: Names) -> list[list[Span]]:
    lines = [*_board(view), []]
    lines += [_dragon(view, seat, name) for seat, name in enumerate(names)]
    lines += [[(note, "dim")] for note in _notes(view, names)]
    if view.hand:
        lines += [[], [("Your hand", "bold")]]
        lines += [_card(card, copies) for card, copies in Counter(view.hand).items()]
    if len(view.life) > 1:
        lines.append([(f"Your face-down life card is {with_number(view.life[1])}.", "dim")])
    return lines


def _board(view: DuelView) -> list[list[Span]]:
    board = view.edition.board
    canvas, grid = Canvas(_COLUMNS + 2 * _MARGIN + 1, _ROWS + 1), _Grid(board)
    for circle in board.circles.values():
        for angle in range(0, 360, 2):
            canvas.write(*grid.cell(circle.centre.moved(angle, circle.radius)), "·", "dim")
    for name, dot in board.dots.items():
        column, row = grid.cell(dot)
        canvas.write(column - len(name) // 2, row, name)
    for name in filter(None, dict.fromkeys(dragon.dot for dragon in view.dragons)):
        here = [(seat, dragon) for seat, dragon in enumerate(view.dragons) if dragon.dot == name]
        column, row = grid.cell(board.dots[name])
        for index, (seat, dragon) in enumerate(here):
            canvas.write(
                column + 4 * index - 2 * len(here), row, _token(seat, dragon), f"seat {seat}"
            )
    return canvas.lines()


class _Grid:
    def __init__(self, board: Board) -> None:
        circles = board.circles.values()
        self._left = min(circle.centre.x - circle.radius for circle in circles)
        self._top = min(circle.centre.y - circle.radius for circle in circles)
        self._size = max(
            max(circle.centre.x - self._left, circle.centre.y - self._top) + circle.radius
            for circle in circles
        )

    def cell(self, point: Point) -> tuple[int, int]:
        column = _MARGIN + round((point.x - self._left) / self._size * _COLUMNS)
        return column, round((point.y - self._top) / self._size * _ROWS)


def _token(seat: int, dragon: DragonView) -> str:
    arrow = "•" if dragon.heading is None else _ARROWS[round(dragon.heading / 45) % 8]
    return f"[{'ABCD'[seat]}{arrow}]"


def _dragon(view: DuelView, seat: int, name: str) -> list[Span]:
    dragon = view.dragons[seat]
    marker = ("> " if seat == view.active else "  ", "bold")
    if dragon.dot is None:
        return [marker, (f"     {name} is out", "dim")]
    facts = [f" on {dragon.dot}", count(dragon.hand_size, "card")]
    if dragon.life_card:
        spare = "one more life card" if dragon.life_cards > 1 else "last life card"
        facts.append(f"{dragon.stones} of {dragon.life_card.number} stones, {spare}")
    facts += [f"{ward.card.title} {ward.stones}" for ward in dragon.wards]
    return [marker, (f"{_token(seat, dragon)} {name}", f"seat {seat}"), (", ".join(facts), "")]


def _notes(view: DuelView, names: Names) -> list[str]:
    last = f", last {view.discards[-1].title}" if view.discards else ""
    notes = [f"{count(view.pile_size, 'card')} to draw, {len(view.discards)} discarded{last}."]
    if view.die:
        notes.append(f"The die shows {view.die}; {count(view.steps_left, 'step')} left.")
    if fight := view.fight:
        facts = {
            f"attack +{fight.attack_bonus}": fight.attack_bonus,
            f"defence +{fight.defence_bonus}": fight.defence_bonus,
            f"damage divided by {2**fight.halvings}": fight.halvings,
            "a surprise": fight.surprise,
            "a counter": fight.counter,
            "a card face down": view.phase is Phase.DEFENCE,
        }
        extras = [fact for fact, holds in facts.items() if holds]
        fighters = f"{names[view.active]} attacks {names[fight.defender]}"
        notes.append(f"{fighters}, with {listing(extras)}." if extras else f"{fighters}.")
    return notes


def _card(card: Card, copies: int) -> list[Span]:
    title = with_number(card) + (f" x{copies}" if copies > 1 else "")
    if not card.effects:
        return [(f"  {title}", "bold"), (f"  {card.text}", "")]
    when = f" {card.kind.capitalize()}, {moments(card)[0].words}."
    return [(f"  {title}", "bold"), (f"  {card.text}", ""), (when, "dim")]
