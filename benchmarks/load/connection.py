"""Just enough HTTP to post JSON on a kept connection. A full client costs more than the server."""

import asyncio
import json
import re
from typing import Any

HOST = "127.0.0.1"
_LENGTH = re.compile(rb"\r\ncontent-length: *(\d+)", re.IGNORECASE)


class Refused(Exception):
    pass


class Connection:
    def __init__(self, port: int) -> None:
        self._port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, path: str, body: object, headers: str = "") -> bytes:
        """Each line of `headers` ends in CRLF."""
        text = json.dumps(body)
        request = (
            f"POST {path} HTTP/1.1\r\nHost: {HOST}:{self._port}\r\n{headers}"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}"
        ).encode()
        if self._streams and not self._streams[0].at_eof():
            try:
                return await self._exchange(request)
            except (ConnectionError, asyncio.IncompleteReadError):
                pass  # It was closed as idle just then. A browser tries again too.
        self.close()
        self._streams = await asyncio.open_connection(HOST, self._port)
        return await self._exchange(request)

    async def ask(self, path: str, body: object) -> Any:
        return json.loads(await self.post(path, body))

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None

    async def _exchange(self, request: bytes) -> bytes:
        assert self._streams
        reader, writer = self._streams
        if writer.is_closing():
            raise ConnectionResetError
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = _LENGTH.search(head)
        body = await reader.readexactly(int(length[1])) if length else b""
        if not 200 <= (status := int(head[9:12])) < 300:
            raise Refused(f"{status} {body.decode()}")
        return body
