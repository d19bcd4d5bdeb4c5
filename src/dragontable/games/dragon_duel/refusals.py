"""Why a move is not allowed. Only the seat's own hand and what is public may be used."""

from dragontable.core.words import count, listing
from dragontable.games.dragon_duel import casting
from dragontable.games.dragon_duel.cards import Card
from dragontable.games.dragon_duel.duel import FIGHT_STEPS, WINDOWS, Duel, Phase
from dragontable.games.dragon_duel.flight import lines_ahead

_WHAT_IS_DUE = {
    Phase.LIFE: "choose your life cards first",
    Phase.FACE: "choose which way to face first",
    Phase.ROLL: "roll the die first",
    Phase.FLIGHT: "you are in flight",
    Phase.ATTACK: "you are attacking, and must place a card",
    Phase.DEFENCE: "you are defending, and must place a card",
    **dict.fromkeys(WINDOWS, "a window is open, so cast a spell or pass"),
}


def why_not(duel: Duel, seat: int, move: str) -> str:
    if seat not in duel.to_act:
        return _why_not_asked(duel, seat)
    match move.split():
        case ["cast" | "maneuver" as verb, name, *aim]:
            return _not_held(duel, seat, name) or _why_not_so(duel, seat, verb, name, aim)
        case ["place", name] if duel.phase in FIGHT_STEPS:
            return f"you hold no {name}"
        case ["life", up, down] if duel.phase is Phase.LIFE:
            missing = _not_held(duel, seat, up) or _not_held(duel, seat, down)
            return missing or f"you hold only one {up}"
        case ["fly" | "land" | "pause" | "attack" as verb, *_] if duel.phase is Phase.FLIGHT:
            return _why_not_in_flight(duel, verb)
    return _WHAT_IS_DUE[duel.phase]


def why_not_card(duel: Duel, seat: int, card: Card) -> str | None:
    """Why this card's text cannot be played now in any way."""
    if not card.effects:
        return "it is only placed in a fight, for its number"
    if obstacle := casting.timing_obstacle(duel, seat, card):
        return obstacle
    if seat not in duel.to_act:
        return _why_not_asked(duel, seat)
    if casting.aims(duel, seat, card):
        return None
    others = [other for other in duel.flying() if other != seat]
    obstacle = casting.target_obstacle(duel, seat, card, others[0])
    return f"it has no target, since {obstacle}" if casting.names_a_seat(card) else obstacle


def _why_not_asked(duel: Duel, seat: int) -> str:
    if duel.dragons[seat].dot is None:
        return "your dragon is out"
    if duel.phase is Phase.LIFE:
        return "you have already chosen your life cards"
    if duel.phase in WINDOWS:
        return "you have already passed"
    if duel.phase in FIGHT_STEPS:
        return "it is not your step of the fight"
    return "it is not your turn"


def _not_held(duel: Duel, seat: int, name: str) -> str | None:
    return None if any(c.id == name for c in duel.dragons[seat].hand) else f"you hold no {name}"


def _why_not_so(duel: Duel, seat: int, verb: str, name: str, aim: list[str]) -> str:
    card = duel.edition.cards[name]
    if reason := why_not_card(duel, seat, card):
        return reason
    seats = [str(other) for other in range(len(duel.dragons))]
    named = casting.names_a_seat(card) and aim and aim[0] in seats and verb == casting.verb(card)
    if named and (obstacle := casting.target_obstacle(duel, seat, card, int(aim[0]))):
        return obstacle
    ways = listing(map(repr, casting.aims(duel, seat, card)), "or")
    return f"it can be played as {ways}"


def _why_not_in_flight(duel: Duel, verb: str) -> str:
    if verb == "attack":
        if "attack" not in duel.spent:
            return "you can attack only another dragon on your own dot"
        once_per_turn = duel.edition.attacks == "once-per-turn"
        return f"you have already attacked {'this turn' if once_per_turn else 'on this dot'}"
    if verb == "land":
        return f"you still have {count(duel.steps_left, 'step')} to fly"
    if not duel.steps_left:
        return "you have no steps left"
    if verb == "pause":
        return "you have already paused on this dot" if duel.steps_flown else "fly a step first"
    ways = listing(lines_ahead(duel, duel.active), "or")
    return f"without a sharp turn you can fly only to {ways}"
