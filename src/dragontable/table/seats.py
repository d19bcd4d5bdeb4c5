"""People coming and going. Each of these is safe to repeat."""

from dataclasses import replace

from dragontable.bots import HUMAN, check_level
from dragontable.table.keys import fingerprint
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Seat
from dragontable.table.store import Line
from dragontable.table.table import Table


def sit_down(table: Table, token: str, name: str | None, wanted: int | None = None) -> int:
    """Takes the wanted seat or else the first free one, unless this token has had one."""
    if (number := table.seat_of(token)) is not None:
        return number
    seats, joined = table.sheet.seats, fingerprint(token)
    if any(seat.joined_hash == joined for seat in seats):
        raise Refusal("seat_reissued", "the seat that this request took has been reissued")
    number = next((n for n, s in enumerate(seats) if s.is_free and wanted in (None, n)), None)
    if number is None:
        reason = "every seat at this table is taken" if wanted is None else "that seat is not free"
        raise Refusal("table_full", reason)
    free = seats[number]
    name = name or free.name
    if any(seat.name.casefold() == name.casefold() for seat in seats if seat is not free):
        name = f"{name} ({free.dragon})"
    table.change_seat(number, replace(free, name=name, token_hash=joined, joined_hash=joined))
    return number


def free_up(table: Table, number: int) -> None:
    if table.started:
        raise Refusal("forbidden", "the game has begun: a bot can take the seat over instead")
    table.change_seat(number, Seat.empty(HUMAN, table.sheet.seats[number].dragon))


def as_held_now(table: Table, number: int) -> str:
    """Names a seat until its token changes, so that a ticket for it works once."""
    holders = dict(enumerate(seat.token_hash for seat in table.sheet.seats))
    return f"seat {number} at {table.sheet.id}, held by {holders.get(number)}"


def reissue(table: Table, number: int, token: str) -> None:
    """The seat's old token stops working, and everyone is told."""
    if table.seat_of(token) != number:
        seat = replace(_taken(table, number), token_hash=fingerprint(token))
        table.change_seat(number, seat, Line("reissue", number))


def hand_to_bot(table: Table, number: int, level: str) -> None:
    """A free seat becomes the bot's for good. A person's stays theirs to take back."""
    check_level(level, table.match.state.game, field="level")
    seat = table.sheet.seats[number]
    if seat.is_free:
        table.change_seat(number, Seat.empty(level, seat.dragon))
    elif not seat.bot:
        table.change_seat(number, replace(seat, stand_in=level), Line("to-bot", number))


def take_back(table: Table, number: int) -> None:
    if (seat := _taken(table, number)).stand_in:
        table.change_seat(number, replace(seat, stand_in=None), Line("from-bot", number))


def go_on_without(table: Table, number: int) -> None:
    """Windows stop waiting for an absent person, until they are back, or for a new hand."""
    seat = _taken(table, number)
    if number in table.away and seat.is_expected:
        table.change_seat(number, replace(seat, presence="excused"), Line("go-on", number))
    elif number in table.readers:
        table.change_seat(number, seat, Line("go-on", number))
        table.confirm_new_hand(number)


def for_rematch(table: Table) -> list[Seat]:
    """A bot stays on only for someone who is still away."""
    return [
        seat if number in table.away else replace(seat, stand_in=None)
        for number, seat in enumerate(table.sheet.seats)
    ]


def _taken(table: Table, number: int) -> Seat:
    seat = table.sheet.seats[number]
    if seat.token_hash is None:
        raise Refusal("forbidden", "no person has taken that seat")
    return seat
