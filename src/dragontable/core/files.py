"""Reading text files however they were saved, and writing files whole or not at all."""

import codecs
import os
import secrets
from contextlib import suppress
from pathlib import Path

from dragontable.core.errors import DragonTableError
from dragontable.core.words import quote


def read_text(path: Path, limit: int, error: type[DragonTableError]) -> str:
    """The file's text, or `error` with the reason that there is none."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise error(f"{path}: there is no such file") from None
    except OSError as problem:
        # Path.is_dir would raise the same problem again for a name that is too long or barred.
        reason = "it is a folder" if os.path.isdir(path) else problem.strerror  # noqa: PTH112
        raise error(f"{path}: cannot be read: {reason}") from None
    except ValueError:
        raise error(f"{quote(str(path))}: no file can have this name") from None
    if len(raw) > limit:
        raise error(f"{path}: larger than the limit of {limit:,} bytes")
    return decode(raw)


def write_whole(path: Path, content: bytes) -> None:
    """Beside it first, so that a crash or a full disk leaves what was there."""
    draft = path.with_name(f".dragontable-{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 with any line ends: all that Notepad writes."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    elif raw.startswith(codecs.BOM_UTF8):
        text = raw.decode("utf-8-sig", errors="replace")
    elif b"\0" in raw[:2]:
        text = raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le", errors="replace")
    else:
        try:
            text = raw.decode("utf-8")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")
