import os
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from tests.serving import Server


def pytest_configure(config):
    """One cache for the run, its workers and all that they start, in place of the user's."""
    if hasattr(config, "workerinput"):
        return
    if sys.platform == "linux":  # Playwright would look for its browsers in the new one.
        usual = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(usual / "ms-playwright"))
    folder = tempfile.mkdtemp(prefix="dragontable-cache-")
    os.environ["XDG_CACHE_HOME"] = os.environ["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = folder
    config.add_cleanup(lambda: shutil.rmtree(folder, ignore_errors=True))


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "data")
    yield running
    running.stop()
