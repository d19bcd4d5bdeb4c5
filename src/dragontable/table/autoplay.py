"""The moves that a table makes by itself: the bots', and passes when a window's time is up."""

import asyncio
import contextlib
import logging
from typing import NamedTuple

from dragontable.bots import bot
from dragontable.core.game import PASS
from dragontable.table.refusal import Refusal
from dragontable.table.table import Table

_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)


class Due(NamedTuple):
    at: float
    seat: int
    """A bot's seat moves; a person's passes."""


def next_due(table: Table) -> Due | None:
    if not table.started:
        return None
    state, clock = table.match.state, table.clock
    people = [seat for seat in state.to_act if table.sheet.seats[seat].is_human]
    bots = [seat for seat in state.to_act if seat not in people]
    if not table.match.in_window or not people:
        return Due(clock.all_shown_at, bots[0]) if bots else None
    if _can_skip_window(table, people[0]):
        return Due(clock.now(), people[0])
    # The active player is never hurried. Bots come last, so that casting is no test of reflexes.
    timed = [seat for seat in people if seat != state.position.active] + bots
    ends_at = clock.window_ends_at
    return Due(ends_at, timed[0]) if timed and ends_at is not None else None


def _can_skip_window(table: Table, seat: int) -> bool:
    """Skipping shows that the person holds nothing to cast, so nobody else may be there."""
    return (
        table.sheet.settings.skip_empty_windows
        and sum(each.is_human for each in table.sheet.seats) == 1
        and all(screen.seats for screen in table.screens)
        and not table.held_up
        and table.match.state.moves(seat) == (PASS,)
    )


class Autoplay:
    """Has a task only while something is due, so that a waiting table costs nothing."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._changed = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        table.on_change = self._wake
        self._wake()

    def stop(self) -> None:
        self._table.on_change = lambda: None
        if self._task:
            self._task.cancel()

    def _wake(self) -> None:
        self._changed.set()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        while due := next_due(self._table):
            self._changed.clear()
            if (delay := due.at - self._table.clock.now()) > 0:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), delay)
                continue
            try:
                await self._act(due.seat)
            except Exception:
                _log.exception("A table could not make its own move, and will try again")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _act(self, number: int) -> None:
        table, move = self._table, PASS
        state, seat = table.match.state, table.sheet.seats[number]
        prompt = table.match.prompts[number]
        if not seat.is_human:
            move = await asyncio.to_thread(bot(seat.player, state.game).choose, state.view(number))
        try:
            table.move(number, prompt, move)
        except Refusal as refusal:
            # Someone else may have got in first while the bot was thinking.
            if refusal.code != "outdated_prompt":
                raise
