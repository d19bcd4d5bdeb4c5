"""All the tables in one data folder."""

import logging
import sqlite3
import time
from collections.abc import Sequence
from pathlib import Path

from dragontable.bots import check_level
from dragontable.core.errors import DragonTableError, SetupError
from dragontable.core.game import Game
from dragontable.core.plain import Json
from dragontable.core.replay import read_record, set_up_again
from dragontable.core.words import DRAGONS, listing
from dragontable.games.shelf import built_in_game, recorded_game
from dragontable.table.autoplay import Autoplay
from dragontable.table.clock import Clock
from dragontable.table.keys import Keys, fingerprint
from dragontable.table.match import Match
from dragontable.table.refusal import Refusal
from dragontable.table.seating import Seat, Settings, Setup
from dragontable.table.snapshot import seat_list
from dragontable.table.store import Sheet, Store
from dragontable.table.table import Table

_DAMAGE = (ValueError, TypeError, LookupError, sqlite3.DatabaseError)
_log = logging.getLogger(__name__)


class Hall:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.keys = Keys(folder)
        except OSError as error:
            reason = "it is a file" if folder.is_file() else error.strerror
            raise DragonTableError(f"{folder}: cannot be the data folder: {reason}") from None
        self._store = Store(folder)
        self._open: dict[str, tuple[Table, Autoplay]] = {}

    def close(self) -> None:
        for _, autoplay in self._open.values():
            autoplay.stop()
        self._open.clear()
        self._store.close()

    def create(
        self,
        setup: Setup,
        players: Sequence[str],
        dragons: Sequence[str] | None,
        settings: Settings,
        request_key: str | None,
    ) -> tuple[str, str]:
        """Returns the id and the host token. With a `request_key`, repeating it makes no second."""
        table_id, host_token = (self.keys.mint(use, request_key) for use in ("table", "host"))
        if self._store.sheet(table_id) is None:
            game = built_in_game(setup.game, setup.rules)
            state = game.new(len(players), first=setup.first)
            seats = _seats(game, players, dragons or DRAGONS[: len(players)])
            sheet = Sheet(table_id, fingerprint(host_token), state.record(), setup, settings, seats)
            self._store.add(sheet)
            self._lay(sheet, Match(state, []))
        return table_id, host_token

    def table(self, table_id: str) -> Table:
        if table_id in self._open:
            return self._open[table_id][0]
        try:
            sheet = self._store.sheet(table_id)
            match = sheet and self._resume(sheet)
        except _DAMAGE as error:
            _log.error("A saved table is damaged: %s", error)
            raise Refusal("damaged_table", "this table's saved game is damaged") from error
        if not sheet or not match:
            raise _no_such_table()
        return self._lay(sheet, match)

    def remove(self, table_id: str) -> None:
        if not self._store.remove(table_id):
            raise _no_such_table()
        if table_id in self._open:
            table, autoplay = self._open.pop(table_id)
            autoplay.stop()
            for screen in list(table.screens):
                screen.close()

    def unfinished(self) -> list[Json]:
        listed = []
        for table_id, updated in self._store.unfinished():
            try:
                sheet = self._store.sheet(table_id)
            except _DAMAGE:
                continue
            if sheet:
                game, seats = sheet.setup.game.partition(":")[0], seat_list(sheet)
                listed.append({"id": table_id, "game": game, "seats": seats, "updated": updated})
        return listed

    def _resume(self, sheet: Sheet) -> Match:
        record = read_record(sheet.opening)
        if len(sheet.seats) != record.players:
            raise ValueError(f"its seats are not those of {record.players} players")
        return Match(set_up_again(recorded_game(record), record), self._store.journal(sheet.id))

    def _lay(self, sheet: Sheet, match: Match) -> Table:
        table = Table(sheet, match, self._store, Clock(time.monotonic))
        self._open[sheet.id] = (table, Autoplay(table))
        return table


def _no_such_table() -> Refusal:
    return Refusal("no_such_table", "there is no such table")


def _seats(game: Game, players: Sequence[str], dragons: Sequence[str]) -> list[Seat]:
    for player in players:
        check_level(player, game, people=True, field="seats")
    if not len(dragons) == len(set(dragons) & set(DRAGONS)) == len(players):
        raise SetupError(f"dragons: each seat needs its own, out of {listing(DRAGONS)}")
    return [
        Seat(p, dragon, dragon.capitalize()) for p, dragon in zip(players, dragons, strict=True)
    ]
