"""The two rules that are easier shown than told."""

from dragontable.core.printout import DRAGON_COLOURS, INK, WHITE, Drawing
from dragontable.games.water_dragons.dragon import Dragon
from dragontable.games.water_dragons.pieces import PARTS, SHARK, Card
from dragontable.games.water_dragons.printout.pieces import card_face

_SPACES = 11
_EXAMPLES = (
    (Card("tail", 4), Dragon(1, 4, 8), Dragon(3, 4, 8), "The tail halts behind the middle."),
    (Card(SHARK, 0), Dragon(1, 5, 10), Dragon(4, 5, 6), "The head and tail join the middle."),
)


def examples(low_ink: bool) -> Drawing:
    drawing = Drawing(180, 68)
    for index, (card, before, after, words) in enumerate(_EXAMPLES):
        top = index * 35
        drawing.transformed(card_face(card, low_ink), f"translate(-1.3 {top}) scale(.38)")
        drawing.write(words, 26, top + 3.5, 4, text_anchor="start")
        _lane(drawing, "Before", before, top + 13.5, low_ink)
        _lane(drawing, "After", after, top + 26, low_ink)
    return drawing


def _lane(drawing: Drawing, when: str, dragon: Dragon, y: float, low_ink: bool) -> None:
    drawing.write(when, 26, y, 3.8, text_anchor="start", font_weight="normal")
    xs = [48 + space * 12.6 for space in range(_SPACES)]
    for x in xs:
        drawing.circle(
            x, y, 5.2, fill=WHITE if low_ink else "#cdeef8", stroke=INK, stroke_width=0.15
        )
    for part, space in zip(PARTS, dragon, strict=True):
        drawing.sprite(f"water-{part}", xs[space], y, 12, color=DRAGON_COLOURS["green"])
