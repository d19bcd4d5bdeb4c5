"""Dragon Table, played as the page plays it."""

import json
import sys
from pathlib import Path

from benchmarks.load.connection import Connection
from benchmarks.load.table import Seat


class PageSeat(Seat):
    def __init__(self, http: Connection, path: str, token: str) -> None:
        super().__init__()
        self._http, self._path = http, path
        self._headers = f"Authorization: Bearer {token}\r\nPrefer: return=minimal\r\n"
        self._prompt = 0
        self.hello = json.dumps({"tokens": [token]})

    async def send_move(self, move: str) -> None:
        body = {"prompt": self._prompt, "move": move}
        await self._http.post(f"{self._path}/moves", body, self._headers)

    async def read(self, message: str) -> bool:
        snapshot = json.loads(message)
        if not snapshot.get("own"):
            return False
        own = snapshot["own"][0]
        self._prompt, self.moves = own["prompt"], own["view"]["moves"]
        self.over = snapshot["view"]["winner"] is not None
        return True

    async def leave(self) -> None:
        self._http.close()
        await super().leave()


def command(data: Path) -> list[str]:
    serve = [sys.executable, "-m", "dragontable", "serve"]
    return [*serve, "--port", "0", "--data", str(data), "--no-browser"]


async def lay(game: str, port: int) -> list[PageSeat]:
    connections = Connection(port), Connection(port)
    made = await connections[0].ask("/api/tables", {"game": game, "seats": ["human", "human"]})
    path = f"/api/tables/{made['id']}"
    seats = [
        PageSeat(http, path, (await http.ask(f"{path}/seats", {"name": name}))["token"])
        for http, name in zip(connections, ("Ada", "Ben"), strict=True)
    ]
    for seat in seats:
        await seat.connect(port, f"{path}/live", seat.hello)
    return seats
