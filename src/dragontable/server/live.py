"""The socket that carries a table live. Moves go by HTTP; nothing comes in here but a hello."""

import asyncio
import contextlib

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from dragontable.core.event import Event
from dragontable.core.plain import Json
from dragontable.server.bodies import Hello
from dragontable.table.refusal import Refusal
from dragontable.table.snapshot import snapshot, welcome
from dragontable.table.table import Table

_HELLO_SECONDS = 10
_BACKLOG = 500

router = APIRouter()


class _Screen:
    """Queues its messages, so that a slow device holds up nobody."""

    def __init__(self, table: Table, tokens: list[str]) -> None:
        self._table, self._tokens = table, tokens
        self._welcomed = False
        self.outbox: asyncio.Queue[Json | None] = asyncio.Queue()

    @property
    def seats(self) -> list[int]:
        """Looked up each time, since a reissued seat must go dark at once."""
        seats = {self._table.seat_of(token) for token in self._tokens}
        return sorted(seat for seat in seats if seat is not None)

    def update(self, events: list[Event]) -> None:
        if self.outbox.qsize() >= _BACKLOG:
            self.close()
            return
        message = snapshot(self._table, self.seats, events)
        if not self._welcomed:
            message["welcome"] = welcome(self._table)
            message["token_seats"] = [self._table.seat_of(token) for token in self._tokens]
            self._welcomed = self._table.started
        self.outbox.put_nowait(message)

    def close(self) -> None:
        """The page connects again by itself, and so catches up or learns that the table is gone."""
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(None)


@router.websocket("/api/tables/{table_id}/live")
async def follow(socket: WebSocket, table_id: str) -> None:
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            table = socket.app.state.hall.table(table_id)
        except Refusal as refusal:
            await socket.send_json({"error": refusal.code, "message": str(refusal)})
        else:
            await _relay(socket, table, _Screen(table, hello.tokens))
        with contextlib.suppress(RuntimeError):  # Raised if the other side has closed first.
            await socket.close()


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), _HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise Refusal("no_token", 'the first message should be {"tokens": [...]}') from None


async def _relay(socket: WebSocket, table: Table, screen: _Screen) -> None:
    async def watch_for_goodbye() -> None:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
        screen.close()

    screen.update([])
    table.attach(screen)
    watcher = asyncio.create_task(watch_for_goodbye())
    try:
        while message := await screen.outbox.get():
            await socket.send_json(message)
    finally:
        watcher.cancel()
        table.detach(screen)
