"""Private. The `dragontable` command. Start reading at commands.py."""

import sys

from dragontable.cli.commands import app
from dragontable.cli.streams import complain, prepare_streams
from dragontable.core.errors import DragonTableError


def main() -> None:
    prepare_streams()
    try:
        app(prog_name="dragontable")
    except DragonTableError as error:
        complain(f"Error: {error}")
        sys.exit(2)
