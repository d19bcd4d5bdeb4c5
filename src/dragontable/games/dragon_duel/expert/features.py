"""A duel between two turns as numbers, a row for each dragon still flying.

Cards count by their effects, and numbers by the deck's own mean and spread, so any deck will do.
"""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from dragontable.games.dragon_duel.boosts import lasting_bonus
from dragontable.games.dragon_duel.cards import Cards
from dragontable.games.dragon_duel.duel import Dragon, Duel
from dragontable.games.dragon_duel.edition import Edition
from dragontable.games.dragon_duel.tactics import reach

_IN_STONES = ("damage", "heal", "ward", "bonus")
_BY_COUNT = ("halve", "counter", "surprise", "push", "turn-around", "more-steps", "fewer-steps")
_COUNTED_AS = {"lasting-bonus": "bonus", "draw": "heal", "steal": "heal"}
"""The network has no inputs for these. A card more to choose from is worth about a stone."""
_STONES_PER_POINT = 0.5
"""What a point of bonus in one fight saves or deals: it counts only if the attack gets through."""


class _Hand(NamedTuple):
    row: list[float]
    attack: float
    defence: float
    burn: float


def _stones_on_spells(dragon: Dragon) -> float:
    """A lasting bonus counts as the ward that would do as much good."""
    stones: float = sum([ward.stones for ward in dragon.wards])
    for boost in dragon.boosts:
        stones += _STONES_PER_POINT * boost.amount * boost.stones
    return stones


class Features:
    def __init__(self, edition: Edition, mean: float, spread: float) -> None:
        self._edition, self._mean, self._unit = edition, mean, spread
        self._hand = lru_cache(maxsize=8192)(self._describe_hand)
        self._odds = lru_cache(maxsize=8192)(self._odds_of_reaching)

    def rows(self, duel: Duel) -> list[list[float]]:
        """In the order of play, from the dragon that is about to roll."""
        dragons, unit = [duel.dragons[seat] for seat in duel.flying()], self._unit
        hands = [self._boosted_hand(dragon) for dragon in dragons]
        wards = [_stones_on_spells(dragon) for dragon in dragons]
        hidden = [dragon.life[1].number if len(dragon.life) > 1 else 0 for dragon in dragons]
        lives = [(d.stones + w + h) / unit for d, w, h in zip(dragons, wards, hidden, strict=True)]
        count, all_life = len(dragons), sum(lives)
        # Chances to meet, the damage to expect, and what share of the victim's life that is.
        dealt, taken = ([[0.0] * 3 for _ in dragons] for _ in range(2))
        soon = [0.0] * count
        for one, hunter in enumerate(dragons):
            odds = self._odds(hunter.dot, hunter.heading)
            for other, prey in enumerate(dragons):
                if one != other and (chance := odds.get(prey.dot)):
                    blow = max(hands[one].attack - hands[other].defence, 0) + 0.2
                    share = min((blow + hands[one].burn) / lives[other], 1.5)
                    weight = chance if one < other else 0.3 * chance  # The prey may fly off first.
                    soon[other] += chance * (one == 0)
                    for sums in dealt[one], taken[other]:
                        sums[0] += weight
                        sums[1] += weight * blow
                        sums[2] += weight * share
        rows = []
        for n, dragon in enumerate(dragons):
            life, rivals = lives[n], lives[:n] + lives[n + 1 :]
            lacking = (dragon.life[0].number - dragon.stones) / unit
            rows.append(
                [
                    *(
                        min(life / 4, 4),
                        min(life, 16) ** 0.5,
                        1 / (life + 0.5),
                        life / all_life * count,
                    ),
                    *(min(wards[n] / unit, 3), hidden[n] > 0, min(lacking, 1.5)),
                    *(min(min(rivals) / 4, 4), min(hands[n].burn / min(rivals), 1)),
                    *(n == 0, n == 1, n == count - 1, count > 2, count > 3),
                    *dealt[n],
                    *taken[n],
                    soon[n],
                    *hands[n].row,
                ]
            )
        return rows

    def _boosted_hand(self, dragon: Dragon) -> _Hand:
        hand = self._hand(dragon.hand)
        if not dragon.boosts:
            return hand
        bonus = lasting_bonus(dragon.boosts) / self._unit
        return hand._replace(attack=hand.attack + bonus, defence=hand.defence + bonus)

    def _describe_hand(self, hand: Cards) -> _Hand:
        numbers = sorted([(card.number - self._mean) / self._unit for card in hand])
        held: dict[str, float] = dict.fromkeys(_IN_STONES + _BY_COUNT, 0)
        for effect in [effect for card in hand for effect in card.effects]:
            name = _COUNTED_AS.get(effect.name, effect.name)
            if name in held:
                held[name] += effect.amount / self._unit if name in _IN_STONES else 1
        kinds = Counter(card.kind for card in hand)
        share = len(hand) / self._edition.new_hand
        row = [
            *(min(share, 1.5), len(hand) == 1, len(hand) == 2, kinds["tongue"] / 2),
            *(numbers[-1], numbers[len(numbers) // 2], numbers[0], numbers[-2:][0]),
            *(sum([n for n in numbers if n > 0]) / 2, sum([n for n in numbers if n < 0]) / 2),
            *(min(amount, 3) for amount in held.values()),
        ]
        defence = (numbers[-1] + numbers[len(numbers) // 2]) / 2 + held["bonus"] / 2
        return _Hand(row, numbers[-1] + held["bonus"] / 2, defence, held["damage"])

    def _odds_of_reaching(self, dot: str, heading: int | None) -> dict[str | None, float]:
        board, die = self._edition.board, self._edition.die
        hits = Counter(each for roll in die for each in reach(board, dot, heading, roll))
        return {each: number / len(die) for each, number in hits.items()}
