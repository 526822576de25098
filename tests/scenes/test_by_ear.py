"""Playing with no screen: what is spoken must be enough, and must not wear a listener out."""

import re

import pytest

from game import catalog
from game.bots.players import decide
from game.core.reports import Report
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling

# What the names that a listener hears are called on the couch.
BUTTONS = {"Enter": "a", "W": "y", "S": "x", "R": "rb", "Backspace": "b", "A": "a", "Y": "y", "X": "x"}
PLACE = re.compile(r"\d+ of (\d+)\.")
QUIET, LOST = 4, 20


class Listener:
    """Has the spoken lines, the buttons and a sense of time. It never looks at the app."""

    def __init__(self, couch):
        self.heard, self._tap, self._step = couch.heard, couch.tap, couch.app.step

    def press(self, button):
        """Returns what is said in answer."""
        self._step(0.7)
        before = len(self.heard)
        self._tap(button)
        return " ".join(self.heard[before:])

    def button(self, pattern):
        return BUTTONS[re.findall(pattern, "\n".join(self.heard))[-1]]

    def confirm(self):
        return self.press(self.button(r"(?:Confirm is|Choose:) (\w+)\."))

    def find(self, words, way="down"):
        for _ in range(60):
            if re.search(rf"(^|\. ){re.escape(words)}[.:,]", self.heard[-1]):
                return
            assert self.press(way), "A move of the focus was silent."
        raise AssertionError(f"Never heard {words!r}")

    def choose(self, *wanted, way="down"):
        for words in wanted:
            self.find(words, way)
            self.confirm()

    def await_cue(self, name):
        """Listens until it is quiet after a line that asks for a press."""
        silence = 0.0
        while silence < LOST:
            before = len(self.heard)
            self._step(0.25)
            silence = silence + 0.25 if len(self.heard) == before else 0.0
            # A computer's remark may follow the question.
            line = next(line for line in reversed(self.heard) if " says: " not in line)
            asks = PLACE.search(line) or re.search(rf"to continue\.$|{name}(,|'s turn| is in)", line)
            if silence >= QUIET and asks:
                return line
        raise AssertionError(f"It fell silent after {self.heard[-3:]}")

    def hear_the_options(self, line):
        """Goes once round a short list, which ends where it began."""
        if (place := PLACE.search(line)) and (count := int(place[1])) <= 6:
            options = [self.press("down") for _ in range(count)]
            assert len(set(options)) == count
            assert place[0] in options[-1]


@pytest.mark.access("say.all", "say.first", "say.review", "know.why", "know.now")
@pytest.mark.parametrize(("game", "pad"), [(game, n % 2 == 0) for n, game in enumerate(catalog.GAMES)])
def test_from_the_first_launch_to_a_winner_by_ear_alone(sit, game, pad):
    couch = sit(welcomed=False, instant=False, pad=pad)
    couch.app.launch.rounds = 5
    title, sheet = catalog.edition(game).words.name, catalog.edition(game).words.sheet
    ear = Listener(couch.open_title())

    assert "Press any button" in ear.heard[-1]
    assert "press Down once, then Confirm" in ear.press("x")
    ear.press("down")
    assert "Speech: on" in ear.confirm()
    ear.choose("Next", "Type a name")
    if pad:
        ear.choose("Z", "o", "e", "Done", way="right")
    else:
        couch.type("Zoe")
        ear.confirm()
    ear.choose("New match", title)
    assert "At the table: Zoe" in ear.heard[-1]
    ear.choose("Start")

    reviewed = False
    while "Finish. 1 of" not in (line := ear.await_cue("Zoe")):
        if not reviewed and any(each.startswith("Buttons.") for each in ear.heard):
            reviewed, why, status = True, ear.button(r"Why: (\w+)\."), ear.button(rf"{sheet}: (\w+)\.")
            assert len(ear.press(why).removeprefix("Why?").split()) > 8
            assert "Zoe" in ear.press(why)
            assert re.match(rf"{sheet}\. Zoe\. .*\d", ear.press(status))
            assert "Zoe" in ear.press(status)
        else:
            ear.hear_the_options(line)
        ear.confirm()

    assert reviewed
    winner = couch.match.setup.players[couch.log[-1].winners[0]].name
    assert any(re.match(rf"{winner}\b.* (wins|share).* [Ff]irst place", line) for line in ear.heard)
    assert sum(line.startswith("Buttons.") for line in ear.heard) == 1


def transcript(couch, game):
    couch.open_match(game, "Ann,cpu,cpu", seed=2, rounds=12)
    while not isinstance(couch.top, Results):
        if couch.asked:
            couch.table.live.submit(decide(couch.match, "cpu:normal"))
        elif couch.top is couch.table:
            couch.wait()
        else:
            couch.press()
    return couch.heard


@pytest.mark.access("say.flow")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_full_speech_tells_every_event_and_brief_is_far_shorter(sit, game):
    couch = sit(speech=True, speech_detail="full")
    full = transcript(couch, game)
    told = [line.said for line in couch.log if isinstance(line, Report)]
    assert [line for line in full if line in told] == told
    brief = transcript(sit(speech=True, speech_detail="brief"), game)
    assert len(" ".join(brief)) < 0.65 * len(" ".join(full))


@pytest.mark.access("say.flow")
@pytest.mark.parametrize("game", catalog.PARTY_ROUNDS)
def test_a_party_round_says_its_name_and_has_a_shorter_line_for_each_of_its_events(sit, game):
    couch = sit(speech=True)
    assert transcript(couch, game)[0].startswith(couch.table.words.name)
    own = [
        report for report in couch.table.playback.history if not report.rule.endswith((".first", ".winner"))
    ]
    assert own and all(0 < len(report.brief) < len(report.said) for report in own)


def test_the_bank_is_named_once_and_the_everyday_question_is_short(sit):
    turns = [line for line in transcript(sit(speech=True), "ratrace") if line.startswith("Ann's turn")]
    assert turns[0] == "Ann's turn. Roll. 1 of 2. Also: Bank."
    assert "Ann's turn. Roll." in turns
    assert not any("Also" in line for line in turns[1:])


@pytest.mark.access("know.now")
@pytest.mark.parametrize("speech", [True, False])
def test_a_waiting_card_tells_a_listener_what_to_press_and_repeat_is_still_the_card(sit, speech):
    couch = sit(instant=False, speech=speech, pace="fast").open_match("midlife", first=0)
    couch.play_until(lambda: isinstance(couch.top, Telling) and couch.top.waits and couch.top.revealed)
    card, before = couch.heard[-1], len(couch.heard)
    couch.wait(12)
    name = couch.match.setup.players[couch.top.seat].name
    assert couch.heard[before:] == [f"{name}: A to continue."] * speech
    couch.press("rb")
    assert couch.heard[-1] == card
