"""Private. Water Dragons, a dice race. The rules are in dragon.py, island.py and turn.py."""

from dragontable.core.expert import Expert, Remember
from dragontable.core.game import Box, Presentation, Rules
from dragontable.games.water_dragons import bots, edition, preview, sketch, turn, view, wording
from dragontable.games.water_dragons.edition import Edition
from dragontable.games.water_dragons.pieces import FACES


def _expert(edition: Edition, remember: Remember) -> Expert:
    from dragontable.games.water_dragons.expert.player import RaceExpert

    return RaceExpert(edition, remember)


BOX = Box(
    package=__name__,
    name="water-dragons",
    title="Water Dragons",
    hidden_hands=False,
    rules=Rules(
        version=1,
        read_edition=edition.read,
        set_up=turn.set_up,
        moves=turn.moves,
        play=turn.play,
        notation=turn.NOTATION,
        why_not=wording.why_not,
        view=view.view,
        sample=view.sample,
    ),
    presentation=Presentation(
        prompt=wording.prompt,
        label=wording.label,
        sketch=sketch.sketch,
        layout=preview.layout,
        preview=preview.preview,
        die=lambda edition: FACES,
        in_the_open=lambda view: True,
    ),
    bots={"easy": bots.easy, "normal": bots.normal},
    expert=_expert,
)
