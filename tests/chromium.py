"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # The same engine, at two thirds of the cost of a page.
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
)
# A browser trusts loopback by its name, so under another it acts as on a home network.
HOME_NAME = "den.lan"
# Chromium would draw an address bar for every page, which doubles what a page costs. This list
# replaces Playwright's own, so it repeats the part of that which matters here.
UNWANTED = [
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIReloadButton"),
    *("PreloadTopChromeWebUI", "InitialWebUI", "SpareRendererForSitePerProcess"),
    *("HttpsUpgrades", "PaintHolding", "RenderDocument", "ThirdPartyStoragePartitioning"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "Translate"),
    *("MediaRouter", "DialMediaRouteProvider", "OptimizationHints", "LensOverlay"),
]
FLAGS = [
    f"--disable-features={','.join(UNWANTED)}",
    *("--disable-background-networking", "--disable-component-update", "--disable-gpu"),
    "--disable-software-rasterizer",
    # Fewer processes pass fewer messages. Pages still have their own.
    *("--in-process-gpu", "--enable-features=NetworkServiceInProcess2"),
    *("--no-proxy-server", f"--host-resolver-rules=MAP {HOME_NAME} 127.0.0.1"),
]
MISSING = "NO CHROMIUM COULD BE FOUND OR INSTALLED, SO ALL BROWSER TESTS ARE SKIPPED"
INSTALLERS = {
    "apt-get": [
        "apt-get update -qq",
        "apt-get install -y -qq --no-install-recommends chromium-headless-shell"
        " fonts-dejavu-core fonts-liberation",
        "apt-get install -y -qq chromium",
    ],
    "dnf": ["dnf install -y chromium"],
    "apk": ["apk add chromium"],
    "pacman": ["pacman -Sy --noconfirm chromium"],
}


def find(playwright):
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    own = playwright.chromium.executable_path
    return on_path or (own if Path(own).exists() else None)


def launch(playwright):
    path = find(playwright)
    return path and playwright.chromium.launch(executable_path=path, args=FLAGS)


def works():
    with sync_playwright() as playwright:
        try:
            return bool(launch(playwright))
        except Exception as error:  # Most often, a library that it needs is missing.
            print(error, file=sys.stderr)
            return False


def install_playwrights():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def install_the_systems():
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        for command in next((INSTALLERS[name] for name in INSTALLERS if shutil.which(name)), []):
            environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
            subprocess.run(command.split(), env=environment, check=False)
            if works():
                return


def main():
    for install in (lambda: None, install_playwrights, install_the_systems):
        install()
        if works():
            return 0
    print(f"\n{'!' * len(MISSING)}\n{MISSING}\n{'!' * len(MISSING)}\n", file=sys.stderr)
    return 1 if os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
