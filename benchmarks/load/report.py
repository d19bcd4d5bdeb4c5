"""The figures and the targets, as Markdown."""

import math
from collections.abc import Iterator

from benchmarks.load.phases import Tally

PEER = "boardgame.io"
TABLES = 1000

Results = dict[tuple[str, str], Tally]
"""By server and phase."""
Target = tuple[str, str, str, bool]


def print_figures(results: Results) -> None:
    columns = ["Server", "Phase", "Tables", "Moves", "Errors", "Moves/s", "p50", "p99", "Max"]
    _head(*columns, "Peak memory", "CPU a move", "Server busy", "Client busy")
    for (server, phase), tally in results.items():
        _row(
            server,
            phase,
            f"{tally.tables:,}",
            f"{tally.moves:,}",
            f"{tally.errors.total():,}",
            f"{tally.moves / tally.seconds:,.0f}",
            *(f"{_latency_ms(tally, share):.1f} ms" for share in (0.5, 0.99, 1)),
            f"{tally.peak_bytes / 1e6:.0f} MB",
            f"{_cpu_ms(tally):.2f} ms",
            f"{tally.server_cpu / tally.seconds:.0%}",
            f"{tally.client_cpu / tally.seconds:.0%}",
        )
    print(
        "\nBusy is the share of one core. The steady phase's CPU includes replacing finished "
        "games; the saturated phase's does not."
    )


def print_targets(results: Results) -> bool:
    """Returns whether all were met."""
    targets = list(_targets(results))
    if targets:
        print()
        _head("Measure", "Result", "Target")
    for name, figure, target, reached in targets:
        _row(name, figure, target if reached else f"{target}, missed")
    return all(reached for *_, reached in targets)


def _targets(results: Results) -> Iterator[Target]:
    for (server, phase), tally in results.items():
        if server.startswith(PEER):
            continue
        name, errors = f"{server}, {phase}", tally.errors.total()
        yield f"{name}: errors", f"{errors:,}", "none", not errors
        if phase == "steady":
            p99, megabytes = _latency_ms(tally, 0.99), tally.peak_bytes / 1e6
            held = f"{tally.tables:,} and {2 * tally.tables:,}"
            wanted = f"{TABLES:,} and {2 * TABLES:,}"
            yield f"{name}: tables and sockets", held, wanted, tally.tables >= TABLES
            yield f"{name}: p99 to the opponent", f"{p99:.1f} ms", "under 100 ms", p99 < 100
            yield f"{name}: peak memory", f"{megabytes:.0f} MB", "under 400 MB", megabytes < 400
        if peer := results.get((PEER, phase)):
            ours, theirs = _cpu_ms(tally), _cpu_ms(peer)
            target = f"at most {PEER}'s {theirs:.2f} ms"
            yield f"{name}: CPU a move", f"{ours:.2f} ms", target, ours <= theirs


def _latency_ms(tally: Tally, share: float) -> float:
    ordered = sorted(tally.latencies)
    return 1000 * ordered[math.ceil(share * len(ordered)) - 1] if ordered else math.nan


def _cpu_ms(tally: Tally) -> float:
    return 1000 * tally.server_cpu / tally.moves if tally.moves else math.nan


def _head(*names: str) -> None:
    _row(*names)
    _row(*["---"] * len(names))


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |")
