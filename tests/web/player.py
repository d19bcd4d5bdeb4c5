"""Plays whatever the page shows, as a person would: by mouse, by touch or by keyboard."""

import random

from playwright.sync_api import Error

SIZES = {
    "phone": {"width": 360, "height": 640},
    "phone on its side": {"width": 844, "height": 390},
    "tablet": {"width": 768, "height": 1024},
    "desktop": {"width": 1280, "height": 800},
}

# The first of these that is on the page is what the player does next.
HABITS = (
    "[data-winner]",
    "[data-key=seen]",
    ".reader [data-key^='play place']",
    ".reader [data-key^='play']",
    ".peek.main.glowing",
    ".actions [data-move^=life]",
    ".stage:has(.fight) .held[data-first]",
    ".actions [data-key^=attack]",
    ".target[data-move^=face]",
    ".actions [data-move=roll]",
    ".board:has([data-key=lines] .route:not(.possible)) [data-move^=fly]:not(.off-route)",
    "[data-destination]:has(.hostile)",
    "[data-destination]",
    ".target[data-key^=fly]",
    "[data-key='end turn']",
    ".actions .primary",
    ".place[data-move], .die[data-move], .target[data-move^=step]",
)

_NEXT = """([habits, luck]) => {
    for (const habit of habits) {
        const found = document.querySelectorAll(habit);
        if (found.length) return found[Math.floor(luck * found.length)];
    }
}"""

# A script is faster than any finger, so the guard against double taps would only slow it down.
_NO_SHIELD = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".shield { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""


class Player:
    def __init__(self, page, way="click", *, hasty=True):
        self.page, self.way = page, way
        self.random = random.Random(1)
        if hasty:
            page.evaluate(_NO_SHIELD)

    def play_to_the_end(self, before_each=lambda control: None):
        """Returns the winning seat."""
        for _ in range(5000):
            control = self.page.wait_for_function(_NEXT, arg=[HABITS, self.random.random()])
            control = control.as_element()
            if (winner := control.get_attribute("data-winner")) is not None:
                return int(winner)
            before_each(control)
            try:
                self.use(control)
            except Error:
                # A bot's spell may take a control away just as it is reached for.
                if control.evaluate("control => control.isConnected"):
                    raise
        raise AssertionError("the game did not end")

    def use(self, control):
        if self.way == "keys":
            self._tab_to(control)
        elif self.way == "touch":
            control.tap(timeout=10_000)
        else:
            control.click(timeout=10_000)

    def _tab_to(self, control):
        keyboard = self.page.keyboard
        state = "c => c.isConnected ? c === document.activeElement : null"
        for _ in range(80):
            focused = control.evaluate(state)
            if focused is not False:
                # Any other key in between shows that this is no double press.
                keyboard.press("Shift")
                return focused and keyboard.press("Enter")
            keyboard.press("Tab")
        raise AssertionError("the keyboard cannot reach a control")


def spots(page, selector, attribute):
    return sorted(each.get_attribute(attribute) for each in page.locator(selector).all())
