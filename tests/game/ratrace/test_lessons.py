"""Lessons and their class codes."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from game import catalog
from game.bots.players import decide
from game.core.match import BadSetup, Match
from game.core.setup import Player
from game.ratrace.lessons import EXTRA_CASH, LENGTHS, SEEDS, Lesson
from tests.game.ratrace.race import Race

EDITION = catalog.edition("ratrace")
CONTENT = EDITION.content
SIGNS = "0123456789abcdefghijklmnopqrstuvwxyz"


def lessons(count):
    pick = random.Random(1)
    for _ in range(count):
        yield Lesson(
            seed=pick.randrange(SEEDS),
            profession=pick.choice([None, *range(len(CONTENT.professions))]),
            cash=pick.choice([*EXTRA_CASH.values()]),
            rounds=pick.choice(LENGTHS),
            **{name: pick.random() < 0.5 for name in ("think", "audit", "claim")},
        )


def test_a_code_gives_its_lesson_back_however_it_is_spaced():
    for lesson in lessons(50):
        code = lesson.code(CONTENT)
        assert Lesson.of(code, CONTENT) == Lesson.of(f" {' '.join(code.upper())} ", CONTENT) == lesson


def test_a_code_keeps_its_meaning_in_later_releases():
    assert Lesson.of("264UZ-3P377", CONTENT) == Lesson(seed=7, cash=5000, audit=True)


def mistyped(code, pick):
    for place in range(len(code)):
        yield code[:place] + code[place + 1 :]
        yield code[:place] + code[place] + code[place:]
        yield from (code[:place] + sign + code[place + 1 :] for sign in SIGNS)
    for one, other in combinations(range(len(code)), 2):
        yield code[:one] + code[other] + code[one + 1 : other] + code[one] + code[other + 1 :]
    for count in (2, 3, 4) * 100:
        places = pick.sample(range(len(code)), count)
        yield "".join(pick.choice(SIGNS) if place in places else sign for place, sign in enumerate(code))


def test_a_mistyped_code_is_refused():
    for lesson in lessons(5):
        code = lesson.code(CONTENT).replace("-", "")
        for typed in {*mistyped(code, random.Random(2)), "", "é" * 10} - {code}:
            with pytest.raises(BadSetup):
                Lesson.of(typed, CONTENT)


def test_a_code_for_other_cards_is_refused():
    other = replace(CONTENT, bank=replace(CONTENT.bank, payment=50))
    with pytest.raises(BadSetup, match="other cards"):
        Lesson.of(Lesson(seed=1).code(CONTENT), other)


def luck(lesson, kinds):
    """Each seat's profession, its first die in each round, and the cards that it drew from each deck."""
    players = [Player(name, kind) for name, kind in zip("ABC", kinds, strict=False)]
    match = Match.deal(EDITION, lesson.setup(players, CONTENT), lesson.seed)
    match.record()
    match.advance()
    while question := match.question:
        match.answer(question.seat, decide(match, kinds[question.seat]))
    dice, cards = {}, {}
    for event in match.events():
        if event.rule == "ratrace.move" and event.chance:
            dice[event.seat, event.after.table_looks["round"]] = event.chance[0]
        elif event.rule == "ratrace.deal" and "size" in event.facts:
            cards.setdefault((event.seat, event.facts["size"]), []).append(event.facts["card"].id)
    return [player.profession for player in match.state.players], dice, cards


@pytest.mark.rule("ratrace.lesson")
@pytest.mark.parametrize("seed", range(3))
def test_a_seat_has_the_same_dice_and_decks_whatever_anyone_chooses_and_however_many_play(seed):
    lesson = Lesson(seed=seed, rounds=30)
    jobs, dice, cards = luck(lesson, ["cpu:normal"] * 3)
    other_jobs, other_dice, other_cards = luck(lesson, ["cpu:random", "cpu:easy"])
    assert jobs[:2] == other_jobs
    both = dice.keys() & other_dice.keys()
    assert len(both) > 20 and all(dice[turn] == other_dice[turn] for turn in both)
    pairs = [pair for deck in cards for pair in zip(cards[deck], other_cards.get(deck, ()), strict=False)]
    assert len(pairs) > 5 and all(one == other for one, other in pairs)
    assert luck(replace(lesson, seed=seed + 9), ["cpu:normal"] * 3)[1] != dice


@pytest.mark.rule("ratrace.lesson")
def test_everyone_gets_the_profession_and_the_cash_that_were_set():
    lesson, job = Lesson(seed=1, profession=2, cash=15_000, rounds=10), CONTENT.professions[2]
    match = Match.start(EDITION, lesson.setup([Player("Ann"), Player("Bo")], CONTENT), lesson.seed)
    cash = job.salary - job.expenses + job.savings + 15_000
    assert [(each.profession, each.cash) for each in match.state.players] == [(2, cash)] * 2


@pytest.mark.rule("ratrace.return")
@pytest.mark.parametrize(("typed", "line"), [(82, "right"), (83, "right"), (7, "slip")])
def test_under_think_first_the_return_is_worked_out_and_no_answer_is_offered(typed, line):
    race = Race(cash=20_000, choices={"think": "on"})
    race.deal(next(card.id for card in CONTENT.assets.values() if card.yearly_return == 82))
    told = [(report.text, report.said, report.why, report.rows, report.data) for report in race.reports]
    assert race.asked == (0, "return") and "82" not in repr((told, race.prompt))
    (worked,) = race.answer("total", typed)
    assert worked.line == line and "82%" in worked.text + repr(worked.rows)
    assert (race.decision.default_answer().option, race.prompt.opens_on) == ("buy", "")
