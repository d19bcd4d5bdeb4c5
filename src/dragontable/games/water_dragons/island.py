"""The island: four face-up cards, the draw pile on the meadow and the discards on the beach."""

from dragontable.core.event import Reshuffled
from dragontable.games.water_dragons import events
from dragontable.games.water_dragons.pieces import COLOURS
from dragontable.games.water_dragons.race import Race


def replace_cards(race: Race, colours: tuple[str, ...] = COLOURS) -> None:
    """All are discarded before any is replaced."""
    cards = {colour: race.island[colour] for colour in colours}
    race.discards += tuple(cards.values())
    race.announce(events.Discarded(cards))
    turn_over_cards(race, colours)


def turn_over_cards(race: Race, colours: tuple[str, ...] = COLOURS) -> None:
    for colour in colours:
        _reshuffle_if_used_up(race)
        race.island[colour], race.pile = race.chance.draw(race.pile)
        race.announce(events.TurnedOver(colour, race.island[colour]))
        _reshuffle_if_used_up(race)


def _reshuffle_if_used_up(race: Race) -> None:
    if not race.pile and race.discards:
        race.pile, race.discards = race.discards, ()
        race.announce(Reshuffled(len(race.pile)))
