"""What the `[board]` table of an edition file may say. See docs/editions.md."""

from collections.abc import Iterator
from itertools import combinations, count

from pydantic import Field

from dragontable.core.checks import Table, check
from dragontable.core.game import PLAYER_COUNTS
from dragontable.core.problems import Invalid, Problem
from dragontable.core.schema import Name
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


class _Circle(Table):
    name: Name
    radius: float = Field(ge=0.01, le=10_000)
    distance: float = Field(default=0.0, ge=0, le=10_000)
    toward: float = Field(default=12.0, ge=0, le=12)
    first_dot: float = Field(default=12.0, ge=0, le=12)
    even_dots: int | None = Field(default=None, ge=1, le=_MAX_DOTS)
    dots: list[Name] | None = Field(default=None, max_length=_MAX_DOTS)

    @check
    def _dots_are_given_one_way(self) -> Iterator[Problem]:
        if self.dots and self.even_dots:
            message = "it has both dots and even_dots: give their names or their number"
            yield Problem(message, name=getattr(self, "name", ""))


class BoardSchema(Table):
    turn_limit: int = Field(ge=0, le=179)
    dots_at_meetings: bool | None = None
    circles: list[_Circle] = Field(min_length=1, max_length=40)

    @check
    def _has_a_rim(self) -> Iterator[Problem]:
        if all(circle.name != RIM for circle in self.circles):
            message = f"the dragons start on a circle named {RIM!r}; there is none"
            yield Problem(message, ("circles",))

    @check
    def _can_be_flown(self) -> Iterator[Problem]:
        try:
            circles, dots = _lay_out(self)
        except Invalid as error:
            yield from error.problems
            return
        rim = _rim(circles)
        yield from _of_circles({i: _dead_end(c, dots, rim) for i, c in enumerate(circles)}, circles)
        if rim.name == RIM:
            yield from (Problem(message, ("circles",)) for message in _bad_starts(rim, dots))


def read_board(table: BoardSchema) -> Board:
    return Board(*_lay_out(table), table.turn_limit)


def _lay_out(table: BoardSchema) -> tuple[list[Circle], dict[str, Point]]:
    circles = [
        Circle(c.name, Point(0, 0).moved(c.toward * _DEGREES_PER_HOUR, c.distance), c.radius)
        for c in table.circles
    ]
    rim, dots, problems = _rim(circles), dict[str, Point](), {}
    # Named dots go first, so that they keep their names wherever others fall on them.
    for index in sorted(range(len(circles)), key=lambda index: not table.circles[index].dots):
        entry, circle = table.circles[index], circles[index]
        problems[index] = _clash(circle, circles[:index], rim) or _place_dots(
            entry, circle, dots, rim
        )
    if found := _of_circles(problems, circles):
        raise Invalid(*found)
    for pair in combinations(circles, 2) if table.dots_at_meetings else ():
        for place in meetings(*pair, rim):
            _add_dot("x", place, dots, rim)
    return circles, dots


def _rim(circles: list[Circle]) -> Circle:
    """Without one, the largest circle gives the scale, so that the others can be checked."""
    named = [circle for circle in circles if circle.name == RIM]
    return named[0] if named else max(circles, key=lambda circle: circle.radius)


def _of_circles(messages: dict[int, str | None], circles: list[Circle]) -> list[Problem]:
    return [
        Problem(message, ("circles", index), circles[index].name)
        for index, message in sorted(messages.items())
        if message
    ]


def _bad_starts(rim: Circle, dots: dict[str, Point]) -> Iterator[str]:
    own = dots_on(rim, dots, rim)
    if not any(same_place(dots[dot], rim.centre.moved(0, rim.radius), rim) for dot in own[:1]):
        yield "the rim needs a dot at 12 o'clock, where the first seat starts"
    if all(len(own) % players for players in PLAYER_COUNTS):
        yield f"the rim's {len(own)} dots cannot space 2, 3 or 4 dragons evenly"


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
        raise Invalid.at("circles", f"a board has at most {_MAX_DOTS} dots")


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
    number = len(entry.dots or ()) or entry.even_dots or 0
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
