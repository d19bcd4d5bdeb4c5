"""The report's heat maps, for a game that has a board to draw them on."""

from collections.abc import Sequence

from dragontable.core.balance import Chart, Mark
from dragontable.workshop.report.markup import Html, join, tag
from dragontable.workshop.report.plots import heat_map
from dragontable.workshop.sheet import Sheet


def heat_maps(sheets: Sequence[Sheet]) -> Html | None:
    charts = [chart for sheet in sheets if (chart := sheet.balance.chart(sheet.game.edition))]
    if not charts:
        return None
    pictures = []
    for layer, heading in charts[0].layers.items():
        heats = [_heat(sheet, chart, layer) for sheet, chart in zip(sheets, charts, strict=True)]
        hottest = max(max(heat.values()) for heat in heats)  # One scale for both editions.
        for index, (sheet, chart, heat) in enumerate(zip(sheets, charts, heats, strict=True)):
            caption = [tag("h3", heading), tag("p.note", _caption(sheet, heat, layer))]
            if len(sheets) > 1:
                caption.insert(1, tag(f"span.key.edition-{index}", sheet.label))
            picture = heat_map(chart, heat, hottest, f"{heading}, in {sheet.label}")
            pictures.append(tag("figure", tag("figcaption", *caption), picture))
    note = (
        "The darker a dot, the more happens there. A number on a dot is its share, in percent. "
        "These shares have no intervals, and are not tested for noise."
    )
    return join(tag("div.maps", *pictures), tag("p.note", note))


def _heat(sheet: Sheet, chart: Chart, layer: str) -> dict[str, float]:
    counts = {dot: sheet.marks[Mark(layer, dot)] for dot in chart.dots}
    total = sum(counts.values()) or 1
    return {dot: count / total for dot, count in counts.items()}


def _caption(sheet: Sheet, heat: dict[str, float], layer: str) -> str:
    total = sum(times for mark, times in sheet.marks.items() if mark.layer == layer)
    if not total:
        return f"There were no {layer}."
    return (
        f"{total / sheet.turns.games:,.1f} {layer} a game. The busiest dot has "
        f"{max(heat.values()):.1%} of them, and the quietest {min(heat.values()):.1%}."
    )
