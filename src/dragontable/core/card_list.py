"""A deck as a spreadsheet saves it. See docs/editions.md."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from itertools import zip_longest
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from dragontable.core.editions import MAX_CARDS
from dragontable.core.errors import EditionError
from dragontable.core.form import Field, Rows
from dragontable.core.plain import Json
from dragontable.core.problems import Problem
from dragontable.core.schema import MISSING
from dragontable.core.words import did_you_mean, listing, meant, quote

_MOST_INNER = 12
_MOST_TITLE_ROWS = 20
_NOTES = re.compile(r"#.*|notes?|comments?|remarks?")
_UNREADABLE = re.compile(r"^#(NAME\?|(VALUE|REF|DIV/0|ERROR|NUM)!|N/A)$|\ufffd")
"""A formula that failed, or bytes that are no letter."""
_SCIENTIFIC = re.compile(r"[0-9]([.,][0-9]{1,9})?[Ee]\+0?[0-9]")
_FORMULA = re.compile(r"'*[=+\-@]")
"""A spreadsheet would run text that starts like this, so it is written after an apostrophe."""


class _Column(NamedTuple):
    field: Field
    group: int
    """0 for the card itself, and from 1 for its effects."""


class CardList:
    """The cards in the form that TOML would give them, and where each one stood."""

    def __init__(self, name: str, text: str, form: Rows) -> None:
        self.name, self._form = name, form
        self.cards: list[Json] = []
        self._problems: list[tuple[float, str]] = []
        """Each with its row."""
        self._places: list[tuple[int, list[int]]] = []
        """For each card, its row and the groups of columns that it uses."""
        self._known = _columns(form, _MOST_INNER)
        self._known |= {field.label.casefold(): _Column(field, 0) for field in form.fields}
        first, rows = self._find_table(text)
        self._columns = self._read_head(first, rows[0])
        filled = [(n, row) for n, row in enumerate(rows[1:], first + 1) if any(row)]
        if len(filled) > MAX_CARDS:
            raise EditionError(
                f"{name}: has {len(filled):,} rows of cards, and the most is {MAX_CARDS}"
            )
        for number, row in filled:
            self._read_card(number, row, rows[0])

    def retell(self, of_the_cards: Iterable[Problem]) -> list[str]:
        """These and the list's own problems, from the top down, by file, row and column."""
        placed = [*self._problems, *map(self._place, of_the_cards)]
        return list(dict.fromkeys(text for _, text in sorted(placed, key=itemgetter(0))))

    def _place(self, problem: Problem) -> tuple[float, str]:
        path, message = problem.path, problem.message
        if len(path) == 1 or path[1] not in range(len(self._places)):
            return inf, f"{self.name}: {message}"
        (row, groups), rest = self._places[int(path[1])], path[2:]
        column = str(rest[0]) if rest else ""
        if len(rest) > 1 and rest[1] in range(len(groups)) and self._form.inner:
            key = str(rest[2]) if rest[2:] else self._form.inner.fields[0].key
            column = _heading(key, groups[int(rest[1])])
        if message == MISSING and self._known.get(column) not in self._columns:
            return 0, f"{self.name}: has no column {quote(column)}"
        return row, f"{self.name}, row {row}{column and ', '}{column}: {message}"

    def _find_table(self, text: str) -> tuple[int, list[list[str]]]:
        """The separator and the row that give the most known headings. Rows above are a title."""
        if text.startswith(("PK\x03\x04", "ÐÏ")):
            raise EditionError(f"{self.name}: is a workbook: save or export it as CSV")
        most, first, separator = 0, 0, ","
        for each in ",;\t":
            for number, row in enumerate(self._rows(text, each, strict=False)[:_MOST_TITLE_ROWS]):
                known = len({_as_heading(cell) for cell in row} & self._known.keys())
                if known > most:
                    most, first, separator = known, number, each
        if most < 2:
            headings = listing(field.key for field in self._form.fields)
            raise EditionError(f"{self.name}: has no row of headings, such as {headings}")
        return first + 1, self._rows(text, separator, strict=True)[first:]

    def _rows(self, text: str, separator: str, *, strict: bool) -> list[list[str]]:
        rows: list[list[str]] = []
        # A space beside the quotes of a cell would otherwise make them part of its text.
        padded = re.sub(rf'(?<=") +(?={separator}|$)', "", text, flags=re.M)
        options: Json = {"delimiter": separator, "skipinitialspace": True, "strict": strict}
        try:
            for row in csv.reader(io.StringIO(padded), **options):
                if strict and any(_swallows_rows(cell, separator, len(row)) for cell in row):
                    raise csv.Error
                rows.append([" ".join(unicodedata.normalize("NFC", cell).split()) for cell in row])
        except csv.Error:
            if strict:
                where = f"{self.name}, row {len(rows) + 1}"
                raise EditionError(
                    f"{where}: a quotation mark is out of place, or a cell far too long"
                ) from None
        return rows

    def _note(self, row: int, message: str, column: str = "") -> None:
        self._problems.append((row, f"{self.name}, row {row}{column and ', '}{column}: {message}"))

    def _read_head(self, number: int, head: list[str]) -> list[_Column | None]:
        columns: list[_Column | None] = []
        for cell in head:
            column = self._known.get(_as_heading(cell))
            if column and column in columns:
                self._note(number, f"there are two columns {quote(cell)}")
            elif cell and not column and not _NOTES.fullmatch(cell.lower()):
                self._note(number, f"unknown column {quote(cell)}{did_you_mean(cell, self._known)}")
                # Read as the one that was meant, or every row would seem to lack it.
                column = self._known.get(meant(cell, self._known) or "")
                if column in [self._known.get(_as_heading(other)) for other in head] + columns:
                    column = None
            columns.append(column)
        return columns

    def _read_card(self, number: int, row: list[str], head: list[str]) -> None:
        groups: dict[int, Json] = {0: {}}
        for cell, heading, column in zip_longest(row, head, self._columns):
            if cell and column and column.field.kind != "whole" and _UNREADABLE.search(cell):
                self._note(number, f"{quote(cell)} was not saved as it was typed", heading)
            if cell and column:
                groups.setdefault(column.group, {})[column.field.key] = _value(cell, column.field)
            elif cell and not heading:
                self._note(number, f"{quote(cell)} is in a column with no heading")
        card, inner = groups.pop(0), sorted(groups)
        if self._form.inner and inner:
            card[self._form.inner.key] = [groups[group] for group in inner]
        if card:
            self.cards.append(card)
            self._places.append((number, inner))


def write_card_list(cards: list[Json], form: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8, and spare columns for one more effect."""
    inner = form.inner.key if form.inner else ""
    columns = _columns(form, 1 + max([len(card.get(inner, ())) for card in cards], default=0))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    for card in cards:
        groups = dict(enumerate([card, *card.get(inner, ())]))
        values = [groups.get(group, {}).get(field.key, "") for field, group in columns.values()]
        writer.writerow([f"'{value}" if _FORMULA.match(str(value)) else value for value in values])
    return text.getvalue().encode("utf-8-sig")


def _columns(form: Rows, groups: int) -> dict[str, _Column]:
    columns = {field.key: _Column(field, 0) for field in form.fields}
    for group in range(1, groups + 1):
        inner = form.inner.fields if form.inner else ()
        columns |= {_heading(field.key, group): _Column(field, group) for field in inner}
    return columns


def _heading(key: str, group: int) -> str:
    return key if group == 1 else f"{key} {group}"


def _swallows_rows(cell: str, separator: str, columns: int) -> bool:
    """Between two stray quotation marks, whole rows would pass for one cell's text."""
    return any(line.count(separator) >= max(columns // 2, 2) for line in cell.split("\n")[1:])


def _as_heading(cell: str) -> str:
    """`Amount_2` is `amount 2`, and `Effect 1` is `effect`."""
    return re.sub(r"[ _-]*([0-9]{1,2})$", r" \1", cell.casefold()).removesuffix(" 1")


def _value(cell: str, field: Field) -> Any:
    """What does not fit its column stays text, for the edition's own check to name."""
    if cell.startswith("'") and _FORMULA.match(cell[1:]):
        cell = cell[1:]
    # Not 1.000, which is a thousand in much of the world.
    if field.kind == "whole" and (whole := re.fullmatch(r"([+-]?[0-9]{1,9})([.,]00?)?", cell)):
        return int(whole[1])
    if field.kind == "whole" and _SCIENTIFIC.fullmatch(cell):
        number = Decimal(cell.replace(",", "."))
        return cell if number % 1 else int(number)
    return re.sub("[ _]", "-", cell.lower()) if field.kind == "word" else cell
