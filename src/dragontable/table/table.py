"""A table. Every change is checked, then saved, and only then made and told."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from dragontable.core.event import Event
from dragontable.table.clock import Clock
from dragontable.table.keys import fingerprint
from dragontable.table.match import Match
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Settings
from dragontable.table.store import Line, Sheet, Store


class Screen(Protocol):
    """A device that follows the table."""

    @property
    def seats(self) -> list[int]: ...

    def update(self, events: list[Event]) -> None: ...

    def close(self) -> None: ...


class Table:
    def __init__(self, sheet: Sheet, match: Match, store: Store, clock: Clock) -> None:
        self.sheet, self.match, self.clock = sheet, match, clock
        self.screens: list[Screen] = []
        self.on_change: Callable[[], None] = lambda: None
        self.holding: set[int] = set()
        """Who has called "Wait!" in this window. It is public."""
        self.armed: set[int] = set()
        """Who will hold the next window."""
        self.reading = self._people(match.new_hands)
        """Who has a new hand, and has yet to say that they have seen it."""
        self._store = store
        self._begin_question(clock.now())
        clock.stand_still(self.held_up)

    @property
    def started(self) -> bool:
        return not any(seat.is_free for seat in self.sheet.seats)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.sheet.seats]

    def seat_of(self, token: str) -> int | None:
        wanted = fingerprint(token)
        return next(
            (n for n, seat in enumerate(self.sheet.seats) if seat.token_hash == wanted), None
        )

    def is_host(self, token: str) -> bool:
        return fingerprint(token) == self.sheet.host_hash

    def sit_down(self, token: str, name: str | None) -> int:
        """Takes the first free seat, unless this token already has one, or had one."""
        if (number := self.seat_of(token)) is not None:
            return number
        joined = fingerprint(token)
        if any(seat.joined_hash == joined for seat in self.sheet.seats):
            raise Refusal("seat_reissued", "the seat that this request took has been reissued")
        number = next((n for n, seat in enumerate(self.sheet.seats) if seat.is_free), None)
        if number is None:
            raise Refusal("table_full", "every seat at this table is taken")
        free = self.sheet.seats[number]
        seat = replace(free, name=name or free.name, token_hash=joined, joined_hash=joined)
        self._store.set_seat(self.sheet.id, number, seat)
        self.sheet.seats[number] = seat
        self._begin_question(self._show(self.match.log if self.started else []))
        self._tell([])
        return number

    def reissue(self, number: int, token: str) -> None:
        """The seat's old token stops working, and everyone is told."""
        seat = replace(self.sheet.seats[number], token_hash=fingerprint(token))
        self._store.set_seat(self.sheet.id, number, seat, Line("reissue", number))
        self.sheet.seats[number] = seat
        self._tell(self.match.note_reissue(number))

    def change_settings(self, settings: Settings) -> None:
        self._store.set_settings(self.sheet.id, settings)
        retimed = settings.window_seconds != self.sheet.settings.window_seconds
        self.sheet.settings = settings
        if retimed:
            self.clock.start_window(self.clock.now(), settings.window_seconds)
        self._tell([])

    def move(self, seat: int, prompt: int, move: str) -> None:
        if not self.started:
            raise Refusal("not_started", "the game starts when every seat is taken")
        if self.match.has_accepted(seat, prompt, move):
            return
        step = self.match.attempt(seat, prompt, move)
        # A pass that leaves the window open is nobody else's business.
        unseen = not step.events and self.match.leaves_others_asked(move)
        self._store.append(self.sheet.id, step.line, finished=step.state.over, unseen=unseen)
        anew = self.match.take(step)
        was_holding_up = seat in self.holding or (seat in self.reading and self._timed)
        self.holding.discard(seat)
        self.reading.discard(seat)
        self.reading |= self._people(step.readers)
        start = self._show(step.events)
        if anew:
            self._begin_question(start)
        self._tell(step.events, only=seat if unseen and not was_holding_up else None)

    def undo(self, seat: int, prompt: int, moves: int) -> None:
        if self.match.has_undone(seat, prompt):
            return
        if prompt != self.match.prompts[seat] or not self.match.can_undo(seat, moves):
            raise Refusal("cannot_undo", "that can no longer be taken back")
        self._store.append(self.sheet.id, Line("undo", seat, str(moves)))
        events = self.match.undo(seat, moves)
        self._show(events)
        self._tell(events)

    def call_wait(self, seat: int, waiting: bool) -> None:
        """Holds this window open, or the next one if the seat is not in one."""
        was_holding = seat in self.holding
        self.holding.discard(seat)
        self.armed.discard(seat)
        if waiting and self.match.in_window and seat in self.match.state.to_act:
            self.holding.add(seat)
        elif waiting:
            self.armed.add(seat)
        self._tell([], only=seat if was_holding == (seat in self.holding) else None)

    def confirm_new_hand(self, seat: int) -> None:
        if seat in self.reading:
            self.reading.remove(seat)
            self._tell([], only=None if self._timed else seat)

    def attach(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.on_change()

    def detach(self, screen: Screen) -> None:
        self.screens.remove(screen)
        self.on_change()

    @property
    def held_up(self) -> bool:
        return bool(self.holding or self.reading.intersection(self.match.state.to_act))

    @property
    def _timed(self) -> bool:
        return self.sheet.settings.window_seconds is not None

    def _people(self, seats: set[int]) -> set[int]:
        return {seat for seat in seats if self.sheet.seats[seat].is_human}

    def _show(self, events: list[Event]) -> float:
        return self.clock.show(self.sheet.settings.pace * sum(event.beats for event in events))

    def _begin_question(self, start: float) -> None:
        """A spell asks everyone again in the same window, so whoever held it still does."""
        held, self.holding = self.holding, set()
        if self.match.in_window:
            self.holding = (held | self.armed).intersection(self.match.state.to_act)
            self.armed = set()
            self.clock.start_window(start, self.sheet.settings.window_seconds)

    def _tell(self, events: list[Event], only: int | None = None) -> None:
        self.clock.stand_still(self.held_up)
        for screen in list(self.screens):
            if only is None or only in screen.seats:
                screen.update(events)
        self.on_change()
