"""Many games, in this process or shared among workers."""

import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from multiprocessing import get_context

from dragontable.workshop.match import Match, Outcome, play_game, play_games

# Enough to make sending it cheap, and few enough that Ctrl-C does not wait long for a worker.
_BATCH = 10
_MOST_WORKERS = 61  # Windows allows no more.


def simulate(match: Match, games: int, jobs: int = 1) -> Generator[Outcome, None, None]:
    """The outcomes in the order of the games, however many processes play them."""
    workers = min(jobs, -(-games // _BATCH), _MOST_WORKERS)
    if workers <= 1:
        yield from (play_game(match, number) for number in range(games))
        return
    # Spawned everywhere: forking is unsafe beside threads, and Windows cannot do it.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_ctrl_c_to_the_parent)
    try:
        yield from simulate_on(pool, match, games, ahead=4 * workers)
    finally:
        pool.shutdown(cancel_futures=True)


def simulate_on(executor: Executor, match: Match, games: int, ahead: int) -> Iterator[Outcome]:
    """At most `ahead` batches are under way at once, so memory does not grow with the games."""
    under_way: deque[Future[list[Outcome]]] = deque()
    for start in range(0, games, _BATCH):
        numbers = range(start, min(start + _BATCH, games))
        under_way.append(executor.submit(play_games, match, numbers))
        if len(under_way) >= ahead:
            yield from under_way.popleft().result()
    while under_way:
        yield from under_way.popleft().result()


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
