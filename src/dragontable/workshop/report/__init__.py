"""The balance report: one HTML page with no script and no outside request. See docs/balance.md."""

from collections.abc import Sequence

from dragontable.core.game import Game
from dragontable.workshop.report.page import page
from dragontable.workshop.report.plots import check_installed
from dragontable.workshop.simulation import simulate
from dragontable.workshop.study import Study


def report_page(
    game: Game, bots: Sequence[str], games: int, seed: int, compare: Game | None = None
) -> str:
    """Plays the games in this process, and prints nothing."""
    study = Study(game, bots, games, seed, compare)
    check_installed()
    study.prepare_experts(lambda share: None)
    for result in simulate(study.legs):
        study.add(result)
    return page(study)
