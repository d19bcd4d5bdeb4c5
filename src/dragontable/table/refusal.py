"""Why a table turned a request down."""

from typing import Literal

from dragontable.core.errors import DragonTableError

Code = Literal[
    "no_such_table",
    "no_token",
    "forbidden",
    "table_full",
    "seat_reissued",
    "not_started",
    "not_finished",
    "outdated_prompt",
    "cannot_undo",
    "damaged_table",
    "not_saved",
]


class Refusal(DragonTableError):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
