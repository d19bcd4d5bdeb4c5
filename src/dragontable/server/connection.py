"""The limits that have to hold before there is a whole request to look at."""

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from dragontable.server.errors import answer
from dragontable.table.limits import Limits
from dragontable.table.refusal import Refusal


def limited_protocol(limits: Limits) -> type[asyncio.Protocol]:
    class Limited(HttpToolsProtocol):
        _deadline: asyncio.TimerHandle | None = None
        _unfinished_head: int | None = 0
        """The bytes so far. None once the head is whole."""

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self._start_deadline()

        def connection_lost(self, exc: Exception | None) -> None:
            self._end_deadline()
            super().connection_lost(exc)

        def data_received(self, data: bytes) -> None:
            if len(self.connections) > limits.connections and self.cycle is None:
                message = f"this server takes at most {limits.connections:,} connections"
                self._refuse(Refusal("too_many_sockets", message, retry_after=5))
                return
            super().data_received(data)
            if self._unfinished_head is not None:
                self._unfinished_head += len(data)
                if self._unfinished_head > limits.head_bytes:
                    self._refuse(head_too_large(limits))

        def on_message_begin(self) -> None:
            self._unfinished_head = 0
            self._start_deadline()
            super().on_message_begin()

        def on_headers_complete(self) -> None:
            self._unfinished_head = None
            super().on_headers_complete()

        def on_message_complete(self) -> None:
            self._end_deadline()
            super().on_message_complete()

        def _start_deadline(self) -> None:
            if self._deadline is None:
                self._deadline = self.loop.call_later(limits.request_seconds, self.transport.abort)

        def _end_deadline(self) -> None:
            if self._deadline:
                self._deadline.cancel()
                self._deadline = None

        def _refuse(self, refusal: Refusal) -> None:
            response = answer(refusal)
            status = HTTPStatus(response.status_code)
            head = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), b"connection: close"]
            head += [b": ".join(header) for header in response.raw_headers]
            self.transport.write(b"\r\n".join([*head, b"", response.body]))
            self.transport.close()

    return Limited


def head_too_large(limits: Limits) -> Refusal:
    return Refusal("too_large", f"a request's headers are at most {limits.head_bytes:,} bytes")
