"""The order of play: who may do what in each phase, and what follows each move."""

from dragontable.core.game import PASS
from dragontable.games.dragon_duel import casting, deal, fight, flight, turn
from dragontable.games.dragon_duel.cards import Card
from dragontable.games.dragon_duel.duel import FIGHT_STEPS, WINDOWS, Duel, Phase
from dragontable.games.dragon_duel.windows import open_window, pass_in_window

_PASSING = (PASS,)
_NAME = "[a-z0-9-]{1,40}"
NOTATION = (
    f"roll|pass|pause|land|face (anti)?clockwise|attack [0-9]|place {_NAME}|life {_NAME} {_NAME}"
    f"|fly( {_NAME}){{1,2}}|(cast|maneuver)( {_NAME}){{1,4}}"
)


def moves(duel: Duel, seat: int) -> tuple[str, ...]:
    phase = duel.phase
    if phase in WINDOWS:
        return _PASSING + casting.card_moves(duel, seat)
    if phase is Phase.FLIGHT:
        return flight.flight_moves(duel)
    if phase is Phase.ROLL:
        return ("roll",)
    if phase in FIGHT_STEPS:
        return (*fight.placing_moves(duel, seat), *casting.card_moves(duel, seat))
    if phase is Phase.FACE:
        return ("face clockwise", "face anticlockwise")
    return tuple(deal.life_card_moves(duel, seat))


def play(duel: Duel, seat: int, move: str) -> None:
    """The commonest moves come first, and need not be taken apart."""
    if move == PASS:
        pass_in_window(duel, seat)
        if not duel.to_act:
            close_window(duel)
    elif move.startswith("fly"):
        flight.fly(duel, flight.flights(duel)[move])
    elif move == "pause":
        flight.pause(duel)
    elif move == "roll":
        turn.roll(duel)
    elif move == "land":
        flight.land(duel)
    else:
        _play_in_words(duel, seat, move)


def _play_in_words(duel: Duel, seat: int, move: str) -> None:
    cards = duel.edition.cards
    match move.split():
        case ["attack", defender]:
            fight.attack(duel, int(defender))
        case ["place", card]:
            place(duel, cards[card])
        case ["cast" | "maneuver", card, *_]:
            cast(duel, seat, cards[card], casting.aims(duel, seat, cards[card])[move])
        case ["face", way]:
            turn.face(duel, clockwise=way == "clockwise")
        case ["life", face_up, face_down]:
            deal.choose_life_cards(duel, seat, cards[face_up], cards[face_down])


def close_window(duel: Duel) -> None:
    """Everyone has passed."""
    if duel.phase is Phase.END_WINDOW:
        turn.end_turn(duel)
    elif duel.phase is Phase.BEFORE_FIGHT:
        fight.engage(duel)
    else:
        flight.fly_on(duel)


def place(duel: Duel, card: Card) -> None:
    if duel.phase is Phase.ATTACK:
        fight.place_attack(duel, card)
    else:
        fight.place_defence(duel, card)
        follow_up_knock_outs(duel)


def cast(duel: Duel, seat: int, card: Card, aim: casting.Aim) -> None:
    """After a spell in a window everyone is asked again. In a fight, its player goes on."""
    casting.play_card(duel, seat, card, aim)
    if follow_up_knock_outs(duel):
        return
    if duel.phase in WINDOWS:
        open_window(duel, duel.phase)
    else:
        fight.break_off_if_parted(duel)


def follow_up_knock_outs(duel: Duel) -> bool:
    """Ends the game, or the turn of a dragon that is out, with no window. Says if it did."""
    flying = duel.flying()
    if len(flying) > 1 and duel.active in flying:
        return False
    if duel.fight:
        fight.call_off(duel)
    if len(flying) == 1:
        turn.end_game(duel)
    else:
        turn.end_turn(duel)
    return True


def leaves_others_asked(duel: Duel, move: str) -> bool:
    return len(duel.to_act) > 1 and (move == PASS or duel.phase is Phase.LIFE)


def reveals_nothing(duel: Duel, move: str) -> bool:
    """A step or a turn in the open, or a card that is still face down."""
    verb = move.split()[0]
    still_face_down = {"life": Phase.LIFE, "place": Phase.DEFENCE}.get(verb) is duel.phase
    return still_face_down or verb in ("face", "fly")
