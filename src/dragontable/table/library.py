"""The editions saved from the page. Each is an ordinary edition file in the data folder."""

import contextlib
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path

from dragontable.core.edition_text import edition_text
from dragontable.core.editions import read_edition_file
from dragontable.core.errors import EditionError
from dragontable.core.files import write_whole
from dragontable.core.game import Game
from dragontable.core.words import slug
from dragontable.games import PACKAGES
from dragontable.games.shelf import HouseRules, built_in_editions, form_of, game_from_files
from dragontable.table.refusal import Refusal

_MOST_EDITIONS = 200


class Library:
    """A name from outside is only ever looked up among the files that are there."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "editions"

    def saved(self, game: str) -> dict[str, Path]:
        files = sorted((self._folder / game).glob("*.toml")) if game in PACKAGES else []
        return {file.stem: file for file in files if file.stem not in built_in_editions(game)}

    def titles(self, game: str) -> dict[str, str]:
        """A file that is damaged is listed too, so that opening it can say what is wrong."""
        titles = {}
        for name, path in self.saved(game).items():
            titles[name] = name
            with contextlib.suppress(EditionError):
                titles[name] = str(read_edition_file(path).get("name", name))
        return titles

    def find(self, name: str, rules: HouseRules = None) -> Game | None:
        """By `game:edition`. None unless it is one of those saved here."""
        game, _, edition = name.partition(":")
        if not edition or not (path := self.saved(game).get(edition)):
            return None
        try:
            found = game_from_files(path.name, {path.name: path.read_bytes()}, rules)
        except OSError as error:
            raise EditionError(f"{path.name}: cannot be read: {error.strerror}") from None
        if found.name != game:
            raise EditionError(f"{path.name}: game: should be {game!r}, as its folder is")
        return found

    def save(self, game: Game, replacing: str | None) -> str:
        """Returns its name. No other edition is overwritten than the one that it is `replacing`."""
        saved, name = self.saved(game.name), replacing
        if name is None or name not in saved:
            if len(saved) >= _MOST_EDITIONS:
                raise EditionError(f"at most {_MOST_EDITIONS} editions are kept: remove one first")
            name = _free_name(game, saved)
        path = self._folder / game.name / f"{name}.toml"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, edition_text(game.edition.data, form_of(game.name)).encode())
        except OSError as error:
            raise Refusal("not_saved", f"that could not be saved: {error.strerror}") from None
        return name

    def remove(self, game: str, edition: str) -> None:
        if path := self.saved(game).get(edition):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise Refusal("not_saved", f"that could not be removed: {error.strerror}") from None


def _free_name(game: Game, saved: Iterable[str]) -> str:
    stem, taken = slug(game.edition.name) or "edition", {*saved, *built_in_editions(game.name)}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)
