"""Starting the server: its port, its data folder, and the browser."""

import contextlib
import errno
import socket
import threading
import webbrowser
from pathlib import Path

import uvicorn
from platformdirs import user_data_path

from dragontable.core.errors import DragonTableError
from dragontable.core.words import quote
from dragontable.server.app import make_app
from dragontable.table.hall import Hall

DEFAULT_PORT = 8642
_PORTS_TO_TRY = 50


def serve(port: int | None, data: Path | None, host: str, open_browser: bool) -> None:
    """Runs until interrupted."""
    with listen(host, port) as listener:
        folder = data or user_data_path("dragontable", appauthor=False)
        hall = Hall(folder)
        address = f"{origin(listener)}/#owner={hall.keys.owner}"
        print(f"Dragon Table is at {address}", flush=True)
        print(f"Games are saved in {folder}. Press Ctrl-C to stop.", flush=True)
        if open_browser:
            # A text-mode browser would block, and its request waits in the listener's queue.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            make_server(hall).run([listener])


def make_server(hall: Hall) -> uvicorn.Server:
    config = uvicorn.Config(
        make_app(hall),
        log_level="warning",
        access_log=False,
        ws="websockets-sansio",
        ws_max_size=4096,
        ws_per_message_deflate=False,  # It would double the memory of an idle connection.
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for must be free. The default gives way to the next that is."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family)
        except (OverflowError, TypeError, UnicodeError) as error:
            raise DragonTableError(
                f"cannot listen on {quote(host)}, port {each}: {error}"
            ) from None
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = (error.strerror or str(error)).partition(" (while")[0]
                raise DragonTableError(
                    f"cannot listen on {quote(host)}, port {each}: {reason}"
                ) from None
        else:
            # Connections inherit this. Without it, a small answer can wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise DragonTableError(f"port {ports[0]} is busy: choose another with --port")


def origin(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
