"""What the `[board]` table of an edition file may say. See docs/editions.md."""

from itertools import combinations, count

from pydantic import Field

from dragontable.core.game import PLAYER_COUNTS
from dragontable.core.schema import Invalid, Name, Schema
from dragontable.games.dragon_duel.board import (
    RIM,
    Board,
    Circle,
    Point,
    dots_on,
    meetings,
    same_place,
)

_MAX_DOTS = 300
# With only two, a circle would have two lines that no move could tell apart.
_FEWEST_DOTS = 3
_DEGREES_PER_HOUR = 30


class _Circle(Schema):
    name: Name
    radius: float = Field(ge=0.01, le=10_000)
    distance: float = Field(default=0.0, ge=0, le=10_000)
    toward: float = Field(default=12.0, ge=0, le=12)
    first_dot: float = Field(default=12.0, ge=0, le=12)
    even_dots: int | None = Field(default=None, ge=1, le=_MAX_DOTS)
    dots: list[Name] | None = Field(default=None, max_length=_MAX_DOTS)


class BoardSchema(Schema):
    turn_limit: int = Field(ge=0, le=179)
    dots_at_meetings: bool | None = None
    circles: list[_Circle] = Field(min_length=1, max_length=40)


def read_board(table: BoardSchema) -> Board:
    circles = [
        Circle(c.name, Point(0, 0).moved(c.toward * _DEGREES_PER_HOUR, c.distance), c.radius)
        for c in table.circles
    ]
    rim = next((circle for circle in circles if circle.name == RIM), None)
    if rim is None:
        raise Invalid(f"board.circles: the dragons start on a circle named {RIM!r}; there is none")
    dots: dict[str, Point] = {}
    problems = {}
    # Named dots go first, so that they keep their names wherever others fall on them.
    for index in sorted(range(len(circles)), key=lambda index: not table.circles[index].dots):
        entry, circle = table.circles[index], circles[index]
        problems[index] = _clash(circle, circles[:index], rim) or _place_dots(
            entry, circle, dots, rim
        )
    _report(problems, circles)
    for pair in combinations(circles, 2) if table.dots_at_meetings else ():
        for place in meetings(*pair, rim):
            _add_dot("x", place, dots, rim)
    _report({i: _dead_end(circle, dots, rim) for i, circle in enumerate(circles)}, circles)
    board = Board(circles, dots, table.turn_limit)
    if not same_place(dots[board.rim_dots[0]], rim.centre.moved(0, rim.radius), rim):
        raise Invalid(
            "board.circles: the rim needs a dot at 12 o'clock, where the first seat starts"
        )
    if not any(board.start_dots(players) for players in PLAYER_COUNTS):
        raise Invalid(
            f"board.circles: the rim's {len(board.rim_dots)} dots cannot space 2, 3 or 4 dragons "
            "evenly"
        )
    return board


def _report(problems: dict[int, str | None], circles: list[Circle]) -> None:
    found = [(index, problem) for index, problem in sorted(problems.items()) if problem]
    if found:
        raise Invalid(*(f"board.circle {i + 1} ({circles[i].name}): {text}" for i, text in found))


def _dead_end(circle: Circle, dots: dict[str, Point], rim: Circle) -> str | None:
    own = len(dots_on(circle, dots, rim))
    if own >= _FEWEST_DOTS:
        return None
    return f"it is a dead end: to fly round it takes {_FEWEST_DOTS} dots, and it has {own}"


def _add_dot(stem: str, place: Point, dots: dict[str, Point], rim: Circle) -> None:
    """With a name made up for it, unless there is one in that place."""
    if not any(same_place(at, place, rim) for at in dots.values()):
        stem = stem[:35] + "-" * stem[:35][-1].isdigit()
        dots[next(name for n in count(1) if (name := f"{stem}{n}") not in dots)] = place
    if len(dots) > _MAX_DOTS:
        raise Invalid(f"board.circles: a board has at most {_MAX_DOTS} dots")


def _clash(circle: Circle, earlier: list[Circle], rim: Circle) -> str | None:
    for other in earlier:
        if other.name == circle.name:
            return "another circle has the same name"
        tops = circle.centre.moved(0, circle.radius), other.centre.moved(0, other.radius)
        if same_place(circle.centre, other.centre, rim) and same_place(*tops, rim):
            return f"it lies exactly on {other.name}"
    return None


def _place_dots(entry: _Circle, circle: Circle, dots: dict[str, Point], rim: Circle) -> str | None:
    """Adds the circle's dots. Circles that meet at a dot give it the same name."""
    if entry.dots and entry.even_dots:
        return "it has both dots and even_dots: give their names or their number"
    number = entry.even_dots or len(entry.dots or ())
    for index in range(number):
        angle = entry.first_dot * _DEGREES_PER_HOUR + 360 * index / number
        place = circle.centre.moved(angle, circle.radius)
        if not entry.dots:
            _add_dot(circle.name, place, dots, rim)
            continue
        name = entry.dots[index]
        already_there = next((d for d, at in dots.items() if same_place(at, place, rim)), None)
        if name in entry.dots[:index]:
            return f"it lists the dot {name} twice"
        if already_there not in (None, name):
            return f"its dot {name} is in the same place as {already_there}"
        if already_there is None and name in dots:
            return f"its dot {name} is somewhere else on an earlier circle"
        dots.setdefault(name, place)
        if len(dots) > _MAX_DOTS:
            return f"a board has at most {_MAX_DOTS} dots"
    return None
