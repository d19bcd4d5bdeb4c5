"""Short codes, which stand for a table's id where it has to be typed or read out."""

import hashlib
import math
from collections.abc import Callable
from itertools import count

from dragontable.table.keys import Keys
from dragontable.table.limits import Allowance, Limits
from dragontable.table.refusal import Refusal

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # No vowels, so no words.
_LENGTH = 6


class Codes:
    """A code works from when it is first shown until its table leaves memory."""

    def __init__(self, keys: Keys, limits: Limits, now: Callable[[], float]) -> None:
        self._keys = keys
        self._tables: dict[str, str] = {}
        self._codes: dict[str, str] = {}
        self._each = Allowance(limits.wrong_codes, now)
        self._all = Allowance(limits.everyones_wrong_codes, now)

    def code_for(self, table_id: str) -> str:
        """Derived from the id, so that a restart does not change a code that is being read out."""
        if table_id not in self._codes:
            tries = (_spell(self._keys.mint(f"code {n}", table_id)) for n in count())
            code = next(code for code in tries if code not in self._tables)
            self._codes[table_id], self._tables[code] = code, table_id
        return self._codes[table_id]

    def forget(self, table_id: str) -> None:
        self._tables.pop(self._codes.pop(table_id, ""), None)

    def table_id(self, typed: str, asker: str) -> str:
        """Past the limit even a right code is refused, or guessing could simply go on."""
        if seconds := math.ceil(
            max(self._each.seconds_to_wait(asker), self._all.seconds_to_wait())
        ):
            message = f"too many wrong codes: use the link, or try again in {seconds} seconds"
            raise Refusal("too_fast", message, retry_after=seconds)
        table_id = self._tables.get("".join(filter(str.isalnum, typed)).upper())
        if table_id is None:
            self._each.spend(asker)
            self._all.spend()
            raise Refusal("no_such_table", "no table has that code just now")
        return table_id


def _spell(secret: str) -> str:
    number = int.from_bytes(hashlib.sha256(secret.encode()).digest())
    return "".join(_LETTERS[number // len(_LETTERS) ** n % len(_LETTERS)] for n in range(_LENGTH))
