"""The walker's tours again, in Spanish: all must fit, and nothing shown or said may be English."""

import re

import pytest

from game.core.setup import COMPUTER_NAMES
from language import spoken
from tests.pixels import texts_drawn
from tests.proofreader import EVERY_LOOK, MOST_CRAMPED, SIZES, ULTRAWIDE, looking
from tests.spanish import english_in, speaking_spanish
from tests.tours.listing import TOURS, tour_of
from tests.tours.players import NAMES
from tests.walker import Walker, every_screen_and_stage

# Names, and what is printed on a pad.
_AS_THEY_ARE = (*NAMES, *COMPUTER_NAMES, "Ann Bo Windfall LB RB LT RT Test pad")
# Or a class code.
_PATH = re.compile(r"\S*[/\\]\S*|\b\d\w{4}-\w{5}\b")
_OFFER_OF_ENGLISH = re.compile(r"For English, .* twice|(\U000e0001en )?English(: .* Up)?")
# No theme changes with the language. Between them these have every size, and both scales.
_LOOKS = [MOST_CRAMPED, ULTRAWIDE, *(EVERY_LOOK[n] for n in (0, 3, 12, 21))]


class Translator(Walker):
    in_credits = False

    def looks_for(self, is_new, stages):
        return _LOOKS if is_new else [MOST_CRAMPED, *EVERY_LOOK[:1] * bool(stages - self.visited)]

    def check(self):
        super().check()
        top = self.app.top
        with looking(self.app, SIZES[0], {}):
            shown = texts_drawn(self.couch)
        whole = [top.heading().text, top.why(), *(hint.label for hint in top.hints())]
        whole += [text for item in top.listed for text in (item.line, item.why, item.group)]
        # A line on the screen may be a piece of a long name or path.
        pieces = " ".join((*whole, *_AS_THEY_ARE))
        self.read([*map(spoken, whole), *(text for text in shown if text not in pieces)])
        self.listen(map(spoken, whole))

    def read(self, texts):
        # English is named in itself, and the first screen says in English how to get it.
        texts = [_OFFER_OF_ENGLISH.sub("", text) for text in texts]
        allowed = (*_AS_THEY_ARE, *(pad.name for pad in self.app.inputs.pads.devices))
        for text in texts:
            if missed := english_in(_PATH.sub("", text), allowed, self.in_credits):
                self.faults.append(f"{missed} in {text[:120]!r}")

    def listen(self, lines):
        self.faults += [
            f"An amount is not in words: {line[:120]!r}"
            for line in lines
            if re.search(r"\$\d|\d\s?[%€]", line)
        ]

    def restless(self):
        return ()

    def watch(self, seconds=None):
        pass


@pytest.mark.access("say.all", "see.fit")
@pytest.mark.parametrize("name", TOURS)
def test_all_text_is_translated_and_every_amount_is_spoken_from_its_value(sit, name):
    charge = {kind for kind in every_screen_and_stage() if tour_of(kind) == name}
    with speaking_spanish():
        walker = Translator(sit(instant=False, kiosk=name == "kiosk"), charge)
        walker.in_credits = name == "small print"
        TOURS[name][0](walker)
        walker.read(walker.couch.heard)
        walker.listen(walker.couch.heard)
    assert not walker.faults, "\n".join(dict.fromkeys(walker.faults))
