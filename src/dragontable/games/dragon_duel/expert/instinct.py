"""Quick, sound play for everyone in an imagined duel. No dragon looks at another's cards."""

from functools import lru_cache
from random import Random
from statistics import fmean, pstdev

from dragontable.games.dragon_duel import casting, deal, fight, flight, referee, turn
from dragontable.games.dragon_duel.board import Line, turned_around
from dragontable.games.dragon_duel.cards import Card, Cards, Effect
from dragontable.games.dragon_duel.duel import FIGHT_STEPS, WINDOWS, Duel, Phase
from dragontable.games.dragon_duel.edition import Edition
from dragontable.games.dragon_duel.flight import lines_ahead, open_to_attack
from dragontable.games.dragon_duel.tactics import (
    ON_HANDS,
    Pilot,
    places_of_rivals,
    reach,
    worth_on_hand,
)

BETWEEN_TURNS = (Phase.ROLL, Phase.FACE, Phase.OVER)

# Found by letting instinct play itself. The last two are in spreads of the deck's numbers.
_LATER, _WHIM, _KEEP_FOR_TEXT = 0.35, 0.3, 0.9
_MOST_SPELLS = 60  # A deck of nothing but bonuses would never let a turn end.
_ALWAYS = WINDOWS.union(FIGHT_STEPS)
_WORTH_A_THOUGHT: dict[str, frozenset[Phase]] = {
    **dict.fromkeys(("damage", "heal", "ward", "bonus", "halve", "counter", "surprise"), _ALWAYS),
    **dict.fromkeys(("turn-around", "more-steps", "fewer-steps"), frozenset({Phase.START_WINDOW})),
    "push": frozenset({Phase.BEFORE_FIGHT}),
    **dict.fromkeys(("lasting-bonus", *ON_HANDS), _ALWAYS),
}
_TRIFLES = ("discard", "peek")


class Instinct:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        numbers = [card.number for card in edition.deck]
        self.mean, self.spread = fmean(numbers), pstdev(numbers)
        self._pilot = lru_cache(maxsize=256)(lambda rivals: Pilot(edition, rivals))
        cards = edition.cards.values()
        self._phases = {card.id: _phases_to_consider(card) for card in cards}
        self._as_attack, self._as_defence = {}, {}
        for card in cards:
            kept = self._worth_keeping(card)
            self._as_attack[card.id] = fmean([max(card.number - n, 0) for n in numbers]) - kept
            self._as_defence[card.id] = -fmean([max(n - card.number, 0) for n in numbers]) - kept

    def finish_turn(self, duel: Duel, random: Random) -> None:
        spells = 0
        while duel.phase not in BETWEEN_TURNS:
            may_cast = spells < _MOST_SPELLS and duel.phase is not Phase.FLIGHT
            for seat in duel.to_act if may_cast else ():
                if spell := self._spell(duel, seat):
                    referee.play(duel, seat, spell)
                    spells += 1
                    break
            else:
                self._go_on(duel, random)

    def play_turn(self, duel: Duel, random: Random) -> None:
        if duel.phase is Phase.FACE:
            turn.face(duel, clockwise=random.random() < 0.5)
        turn.roll(duel)
        self.finish_turn(duel, random)

    def _go_on(self, duel: Duel, random: Random) -> None:
        phase, seat = duel.phase, duel.to_act[0]
        hand = duel.dragons[seat].hand
        if phase is Phase.FLIGHT:
            self._fly(duel)
        elif phase in WINDOWS:
            referee.close_window(duel)
        elif phase in FIGHT_STEPS:
            card = self.fight_card(hand, phase is Phase.ATTACK, random)
            referee.play(duel, seat, f"place {card.id}")
        else:
            best = sorted(hand, key=lambda card: card.number - 0.5 * bool(card.effects))[-2:]
            deal.choose_life_cards(duel, seat, *random.sample(best, 2))

    def fight_card(self, hand: Cards, attacking: bool, random: Random) -> Card:
        worths, whim = self._as_attack if attacking else self._as_defence, _WHIM * self.spread
        return max(hand, key=lambda card: worths[card.id] + whim * random.random())

    def _worth_keeping(self, card: Card) -> float:
        names = [effect.name for effect in card.effects if effect.name not in _TRIFLES]
        useful = any(_WORTH_A_THOUGHT.get(name) is _ALWAYS for name in names)
        return _LATER * card.number + _KEEP_FOR_TEXT * self.spread * useful

    def _fly(self, duel: Duel) -> None:
        if prey := open_to_attack(duel):
            fight.attack(duel, min(prey, key=lambda seat: _stones_in_sight(duel, seat)))
        elif not duel.steps_left:
            flight.land(duel)
        else:
            flight.fly(duel, self._best_line(duel))

    def _best_line(self, duel: Duel) -> Line:
        lines = list(lines_ahead(duel, duel.active).values())
        if len(lines) == 1:
            return lines[0]
        worth = self._pilot(places_of_rivals(duel.dragons, duel.active)).worth_of_arriving
        steps, again = duel.steps_left - 1, _may_attack_again(duel)
        return max(lines, key=lambda line: worth(line.end, line.end_heading, steps, again))

    def _spell(self, duel: Duel, seat: int) -> str | None:
        best, most = None, 0.0
        for card in duel.dragons[seat].hand:
            if duel.phase in self._phases[card.id] and not casting.timing_obstacle(
                duel, seat, card
            ):
                for move, aim in casting.aims(duel, seat, card):
                    worth = sum([self._effect(duel, seat, card, e, aim) for e in card.effects])
                    if worth > most:
                        best, most = move, worth
        return best

    def _effect(self, duel: Duel, seat: int, card: Card, effect: Effect, aim: casting.Aim) -> float:
        target, own = casting.target_of(duel, seat, effect, aim.seat), duel.dragons[seat]
        match effect.name:
            case "damage":
                return effect.amount + 1 / _stones_in_sight(duel, target)
            case "ward" | "bonus" | "halve" | "lasting-bonus":
                return 2
            case "draw" | "discard" | "steal" | "peek":
                size = len(duel.dragons[target].hand)
                return worth_on_hand(self._edition, card, effect, size, target == seat)
            case "heal":
                return 2 if own.life[0].number - own.stones >= min(effect.amount, 2) else -2
            case "counter" | "surprise":
                strong = max([held.number for held in own.hand]) > max(card.number, self.mean)
                return 1 if strong or len(own.hand) == 1 else -2
            case "push" if duel.phase is Phase.BEFORE_FIGHT:
                return 1 if self._escapes(duel, seat, target, aim) else -2
            case "turn-around" | "more-steps" | "fewer-steps" if duel.phase is Phase.START_WINDOW:
                return 1 if target == duel.active and self._helps_flight(duel, seat, effect) else -2
        return 0

    def _escapes(self, duel: Duel, seat: int, target: int, aim: casting.Aim) -> bool:
        flyer, line = duel.dragons[duel.active], aim.line
        if duel.current_fight.defender != seat or target not in (seat, duel.active) or not line:
            return False
        board, dot = self._edition.board, duel.dragons[seat].dot
        if flyer.dot != dot:
            return False
        if target == seat:
            return line.end not in reach(board, flyer.dot, flyer.heading, duel.steps_left)
        return dot not in reach(board, line.end, line.end_heading, duel.steps_left)

    def _helps_flight(self, duel: Duel, seat: int, effect: Effect) -> bool:
        flyer, steps = duel.dragons[duel.active], duel.steps_left
        assert flyer.dot is not None
        assert flyer.heading is not None
        heading = turned_around(flyer.heading) if effect.name == "turn-around" else flyer.heading
        change = {"more-steps": effect.amount, "fewer-steps": -effect.amount}.get(effect.name, 0)
        before, after = (
            (flyer.dot, flyer.heading, steps),
            (flyer.dot, heading, max(steps + change, 0)),
        )
        if seat == duel.active:
            pilot = self._pilot(places_of_rivals(duel.dragons, seat))
            return pilot.worth(*after) > pilot.worth(*before) + 0.3
        board, dot = self._edition.board, duel.dragons[seat].dot
        return dot in reach(board, *before) and dot not in reach(board, *after)


def _phases_to_consider(card: Card) -> frozenset[Phase]:
    wished = frozenset[Phase]().union(*(_WORTH_A_THOUGHT.get(e.name, ()) for e in card.effects))
    return wished.intersection(*(m.phases for m in casting.moments(card))) if wished else wished


def _may_attack_again(duel: Duel) -> bool:
    return duel.edition.attacks == "once-per-stay" or "attack" not in duel.spent


def _stones_in_sight(duel: Duel, seat: int) -> float:
    """A face-down life card is taken to be like the one that shows."""
    dragon = duel.dragons[seat]
    hidden = dragon.life[0].number * (len(dragon.life) - 1)
    return dragon.stones + hidden + sum([ward.stones for ward in dragon.wards])
