"""The walker's tours again, in a made-up language: all that is shown or said must have been translated."""

import re

import pytest

from game.core.setup import COMPUTER_NAMES
from language import spoken
from scenes.menus.credits import works
from tests.game_tours import NAMES
from tests.made_up import english_in, speaking_made_up
from tests.proofreader import looking
from tests.tours import TOURS
from tests.walker import Walker

# Names, and what is printed on a pad.
_AS_THEY_ARE = (*NAMES, *COMPUTER_NAMES, "Ann Bo Windfall LB RB LT RT Test pad")
# Or a class code.
_PATH = re.compile(r"\S*[/\\]\S*|\b\d\w{4}-\w{5}\b")
# The credits' descriptions are data, and a licence keeps its own name.
_CREDITS = {text for work in works() for text in (work.group, work.name, work.by, work.licence)}
_CREDITED = re.compile("|".join(map(re.escape, sorted(_CREDITS, key=len, reverse=True))))


class Translator(Walker):
    def check(self):
        app, top, shown = self.app, self.app.top, []
        with looking(app, (960, 540), {}):
            app.canvas.proofreader = lambda text, *_: shown.append(text)
            app.draw()
            app.canvas.proofreader = None
        whole = [top.heading().text, top.why(), *(hint.label for hint in top.hints())]
        whole += [text for item in top.listed for text in (item.line, item.why, item.group)]
        # A line on the screen may be a piece of a long name or path.
        pieces = " ".join((*whole, *_AS_THEY_ARE))
        self.read([*map(spoken, whole), *(text for text in shown if text not in pieces)])
        self.listen(map(spoken, whole))

    def read(self, texts):
        allowed = (*_AS_THEY_ARE, *self.untranslated, *(pad.name for pad in self.app.inputs.pads.devices))
        for text in texts:
            text = _CREDITED.sub("", text) if self.in_credits else text
            if missed := english_in(_PATH.sub("", text), allowed):
                self.faults.append(f"{missed} in {text[:120]!r}")

    def listen(self, lines):
        self.faults += [
            f"An amount is not in words: {line[:120]!r}" for line in lines if re.search(r"\$\d|\d%", line)
        ]

    untranslated = ()
    in_credits = False

    def check_every_focus(self):
        pass

    def watch(self, seconds=None):
        pass


@pytest.mark.access("say.all")
@pytest.mark.parametrize("name", TOURS)
def test_all_text_is_translated_and_every_amount_is_spoken_from_its_value(sit, name):
    with speaking_made_up():
        walker = Translator(sit(instant=False, kiosk=name == "kiosk"), set())
        walker.in_credits = name == "small print"
        TOURS[name][0](walker)
        walker.read(walker.couch.heard)
        walker.listen(walker.couch.heard)
    assert not walker.faults, "\n".join(dict.fromkeys(walker.faults))
