import io

import pytest

from dragontable.cli.page import Page
from dragontable.cli.screen import Screen

LONG = "Green flies " + "on and " * 20 + "on."


@pytest.mark.parametrize(
    ("news", "shown"), [([LONG, "Green lands."], ["[...] Green lands."]), ([LONG], [])]
)
def test_the_mark_for_earlier_news_never_stands_alone(monkeypatch, news, shown):
    out = io.StringIO()
    monkeypatch.setattr(Screen, "redraws", True)
    monkeypatch.setattr("sys.stdout", out)
    Page([[("board", "")]] * 21, [news], "Well?").show(Screen(), clear=False)
    assert [row.strip() for row in out.getvalue().splitlines() if "[...]" in row] == shown
