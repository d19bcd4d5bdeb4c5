"""Other processes that search, so that no thinking holds up the event loop."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

T = TypeVar("T")


class Thinkers:
    """They start when first needed, and anew if one dies."""

    def __init__(self, most: int) -> None:
        self.number = min(most, os.cpu_count() or 1)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        # Spawned everywhere: a fork would inherit the database and every socket.
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self.number, multiprocessing.get_context("spawn"), _serve_the_parent
        )
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(wait=False, cancel_futures=True)


def _serve_the_parent() -> None:
    """A thinker gives way to the server, leaves Ctrl-C to it, and does not outlive it."""

    def end_with_it() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with contextlib.suppress(AttributeError, OSError):
        os.nice(5)
    threading.Thread(target=end_with_it, daemon=True).start()
