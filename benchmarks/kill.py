"""Kills a busy server with SIGKILL again and again, and fails if a move that was seen is lost.

Run it as `python -m benchmarks.kill [--rounds N]`.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.server.killing import kill_repeatedly


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_repeatedly(Path(folder), rounds)
    lost = tally["acknowledged, lost"], tally["broadcast, lost"]
    print(f"kills: {tally['kills']}")
    print(
        f"moves checked: {tally['acknowledged']:,} acknowledged, {tally['broadcast']:,} broadcast"
    )
    print(f"moves lost: {lost[0]:,} acknowledged, {lost[1]:,} broadcast")
    return int(any(lost))


if __name__ == "__main__":
    sys.exit(main())
