"""What a listener is told of a match: half the words, and every figure that matters."""

from collections import defaultdict
from itertools import pairwise

import pytest

from benchmarks.words import play, words_in
from game import catalog
from game.core.reports import Report
from language import money, number, spoken

ANN = 0
# With every event told in full, a round takes about 180 words in the first two, and 100 in the others.
MOST_A_ROUND = {"life": 98, "ratrace": 80, "midlife": 73, "startup": 62}


def is_heard(amount, text):
    forms = (spoken(money(abs(amount)), brief=True), number(abs(amount)))
    words = f" {text} ".replace(". ", " ").replace(", ", " ").replace("! ", " ")
    return any(f" {form} " in words for form in forms)


def adds_up(changes, text):
    """Whether they fall into runs, each of which comes to nothing or to an amount that was heard."""
    runs = ((sum(changes[:end]), changes[end:]) for end in range(1, len(changes) + 1))
    return not changes or any((not net or is_heard(net, text)) and adds_up(rest, text) for net, rest in runs)


@pytest.mark.access("say.all", "say.flow")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_about_half_the_words_keep_the_listeners_own_events_whole_and_every_rivals_figures(sit, game):
    couch = sit(speech=True, lessons=False)
    play(couch, game, seed=2)
    assert words_in(couch.heard) < MOST_A_ROUND[game] * couch.match.state.round

    heard, history = " ".join(couch.heard), couch.table.playback.history
    assert [each.text for each in history] == [each.text for each in couch.log if isinstance(each, Report)]
    place, moved, turn = 0, defaultdict(list), None
    for report in history:
        turn = next((show.value for show in report.shows if show.look == "turn"), turn)
        if report.player == ANN and (report.changes or report.card):
            place = heard.index(spoken(report.said, brief=True), place)
        for change in report.changes:
            figure = couch.table.words.figures[change.figure]
            matters = (figure.up if change.by > 0 else figure.down) and (figure.money or abs(change.by) > 20)
            if report.round and change.player is not None and report.player != ANN and matters:
                moved[report.round, turn, change.player, change.figure].append((report, change.by))
    assert len(moved) > 30
    for (*_, seat, _), changes in moved.items():
        name = couch.match.setup.players[seat].name
        about = " ".join(line for line in couch.heard if name in line)
        is_summed = all(couch.table.words.event(each.rule, each.line).gist for each, _ in changes)
        if is_summed:
            assert adds_up([by for _, by in changes], about), changes[0][0].text
        else:
            forms = (form for each, _ in changes for form in (each.brief, each.said) if form)
            assert any(spoken(form, brief=True) in heard for form in forms), changes[0][0].text


@pytest.mark.access("say.all")
def test_a_computers_turn_is_one_line(sit):
    couch = sit(speech=True, lessons=False)
    couch.open_match("life", "Ann,cpu", seed=2, first=ANN, rounds=8)
    couch.play_to_results()
    rounds = " | ".join(couch.heard).split("Round ")[1:-1]
    assert len(rounds) == 5
    lines = [[line for line in each.split(" | ") if line.startswith("Pixel")] for each in rounds]
    assert [len([line for line in each if "lead" not in line]) for each in lines] == [1] * 5


@pytest.mark.access("say.all")
def test_a_listener_who_is_offered_a_computers_deal_first_hears_the_card(sit):
    couch = sit(speech=True, lessons=False)
    play(couch, "ratrace", seed=1, rounds=8)
    offers = [
        index for index, line in enumerate(couch.heard) if line.startswith("Ann, ") and " asks " in line
    ]
    assert offers and all("a yearly return of" in couch.heard[index - 1] for index in offers)


def test_nobody_takes_the_lead_twice_running(sit):
    named = []
    for seed in range(6):
        couch = sit().open_match("startup", "Ann,Bo,cpu", seed=seed)
        couch.play_to_results()
        named.append([line for line in couch.heard if line.endswith("takes the lead.")])
    assert sum(map(len, named)) > 12
    assert all(first != second for match in named for first, second in pairwise(match))
