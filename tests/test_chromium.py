"""How `make test` comes by a browser."""

import pytest

from tests import chromium


@pytest.fixture
def tried(monkeypatch):
    attempts = []
    monkeypatch.setattr(chromium, "install_playwrights", lambda: attempts.append("Playwright's"))
    monkeypatch.setattr(chromium, "install_the_systems", lambda: attempts.append("the system's"))
    return attempts


@pytest.mark.parametrize("needed", [[], ["Playwright's"], ["Playwright's", "the system's"]])
def test_it_installs_no_more_than_it_must(monkeypatch, tried, needed):
    monkeypatch.setattr(chromium, "works", lambda: tried == needed)
    assert (chromium.main(), tried) == (0, needed)


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_having_none_is_said_loudly_and_fails_in_ci(monkeypatch, capsys, tried, ci, status):
    monkeypatch.setattr(chromium, "works", lambda: False)
    monkeypatch.setenv("CI", ci)
    assert chromium.main() == status
    assert "BROWSER TESTS ARE SKIPPED" in capsys.readouterr().err
