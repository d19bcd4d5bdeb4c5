"""What the browser is told, so that it can draw the board and show outcomes without rules."""

from collections.abc import Sequence
from functools import lru_cache

from dragontable.core.chance import Chance
from dragontable.core.plain import Json, plain
from dragontable.core.words import Names
from dragontable.games.dragon_duel import casting, referee
from dragontable.games.dragon_duel.board import Board
from dragontable.games.dragon_duel.cards import Card, distinct
from dragontable.games.dragon_duel.duel import WINDOWS, Duel, Phase
from dragontable.games.dragon_duel.edition import Edition
from dragontable.games.dragon_duel.effects import stays_on_the_table
from dragontable.games.dragon_duel.pictures import picture_of
from dragontable.games.dragon_duel.refusals import why_not_card
from dragontable.games.dragon_duel.view import DuelView, sample
from dragontable.games.dragon_duel.view import view as view_of
from dragontable.games.dragon_duel.wording import label


class _OffTheTop(Chance):
    """Where any deal will do, it spares a server the hashing on every move."""

    def pick(self, options: Sequence[object]) -> int:
        return 0


_ANY_DEAL = _OffTheTop(0)


def layout(edition: Edition) -> Json:
    board = edition.board
    return {
        "circles": {
            name: {"x": round(centre.x, 4), "y": round(centre.y, 4), "radius": radius}
            for name, centre, radius in board.circles.values()
        },
        "dots": {name: {"x": round(x, 4), "y": round(y, 4)} for name, (x, y) in board.dots.items()},
        "cards": {name: _face(card, edition) for name, card in edition.cards.items()},
        "die": list(edition.die),
        "hands": edition.data["hands"],
        "rules": edition.data["rules"],
    }


def _face(card: Card, edition: Edition) -> Json:
    return {
        "title": card.title,
        "kind": card.kind,
        "number": card.number,
        "count": edition.deck.count(card),
        "text": card.text,
        "picture": picture_of(card),
        "stays": stays_on_the_table(card),
        "when": casting.moments(card)[0].words if card.effects else "",
        "effects": plain(card.effects),
    }


def preview(view: DuelView, names: Names) -> Json:
    if view.seat is None or view.winner is not None:
        return {}
    # Any duel that fits the view gives the same answers, and this way no secret is in reach.
    seat, duel = view.seat, sample(view, _ANY_DEAL)
    result = {
        "why_not": {card.id: why_not_card(duel, seat, card) for card in distinct(view.hand)},
        "aims": _aims(duel, seat, view.moves),
        "onward": {},
    }
    if seat != view.active:
        return result
    if view.phase in WINDOWS and view.phase is not Phase.END_WINDOW:
        referee.close_window(duel)
        later = view_of(duel, seat, referee.moves(duel, seat))
        result["onward"] = {move: label(later, move, names) for move in later.moves}
        result["aims"] |= _aims(duel, seat, later.moves)
    return result | _flight(duel)


def _aims(duel: Duel, seat: int, moves: tuple[str, ...]) -> Json:
    return {
        move: {"card": card.id, **plain(aim)}
        for card in distinct(duel.dragons[seat].hand)
        if card.effects and not casting.timing_obstacle(duel, seat, card)
        for move, aim in casting.aims(duel, seat, card).items()
        if move in moves
    }


def _flight(duel: Duel) -> Json:
    dragon, board = duel.dragons[duel.active], duel.edition.board
    if duel.phase is Phase.FACE and dragon.dot:
        ways = {"face clockwise": True, "face anticlockwise": False}
        return {"facings": {move: board.along_rim(dragon.dot, way) for move, way in ways.items()}}
    if duel.phase is Phase.FLIGHT and dragon.dot and dragon.heading is not None:
        return {"flight": _routes(board, dragon.dot, dragon.heading, duel.steps_left)}
    return {}


@lru_cache(maxsize=1024)
def _routes(board: Board, dot: str, heading: int, steps: int) -> list[list[Json]]:
    """For each step to come, every line that it could be. Routes multiply, but these do not."""
    layers, places = [], [(dot, heading)]
    for _ in range(steps):
        options = [(place, *way) for place in places for way in board.ahead(*place).items()]
        layers.append(
            [
                {"move": f"fly {way}", "heading": place[1], "line": plain(line)}
                for place, way, line in options
            ]
        )
        places = list(dict.fromkeys((line.end, line.end_heading) for _, _, line in options))
    return layers
