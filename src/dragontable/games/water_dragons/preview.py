"""What the browser is told, so that it can draw the ocean and show outcomes without rules."""

from dragontable.core.plain import Json
from dragontable.core.words import Names
from dragontable.games.water_dragons.dragon import Dragon, swim, take_fright
from dragontable.games.water_dragons.edition import Edition
from dragontable.games.water_dragons.pieces import BEACH_SPACES, PARTS, SHARK, Card
from dragontable.games.water_dragons.view import RaceView


def layout(edition: Edition) -> Json:
    return {
        "length": edition.length,
        "beach": BEACH_SPACES,
        "start": list(edition.start),
        "rolls": edition.rolls,
    }


def preview(view: RaceView, names: Names) -> Json:
    """For each move that shifts the dragon: where its parts land, and the steps forfeited."""
    dragon = view.dragons[view.active]
    outcomes = {}
    for move in view.moves:
        card = card_played(view, move)
        if card and card.kind in (*PARTS, SHARK):
            after = landing(dragon, card, view.edition.length)
            lost = 0 if card.kind == SHARK else card.steps - (sum(after) - sum(dragon))
            outcomes[move] = {"dragon": after._asdict(), "lost": lost}
    return {"outcomes": outcomes}


def card_played(view: RaceView, move: str) -> Card | None:
    """A single step counts as a card with a 1."""
    match move.split():
        case ["take", colour]:
            return view.island[colour]
        case ["step", part]:
            return Card(part, 1)
    return None


def landing(dragon: Dragon, card: Card, length: int) -> Dragon:
    """Where a part's card or a shark leaves the dragon."""
    if card.kind == SHARK:
        return take_fright(dragon)
    return swim(dragon, card.kind, card.steps, length)
