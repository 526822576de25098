"""Passages: stopping, the four life crises, hypnosis and the gift."""

import pytest

from game.core.decisions import Refused
from game.core.setup import Player


@pytest.mark.rule("midlife.passage.stop")
def test_a_move_ends_on_a_passage(table):
    table.ann.space = table.passage - 1
    table.begin_turn(0)
    table.answer("roll", rolls=[6])
    assert table.ann.space == table.passage
    assert table.told("midlife.passage.stop")[0].title == "The big 40"


@pytest.mark.rule("midlife.passage.divorce", "midlife.passage.stress", "midlife.passage.money")
@pytest.mark.parametrize(
    ("crisis", "after"),
    [("divorce", (12_349, 600, 1)), ("stress", (12_349, 800, 0)), ("money", (11_115, 600, 0))],
)
def test_the_giver_chooses_the_crisis(table, crisis, after):
    table.bo.cash = 12_349
    table.force(crisis)
    assert (table.bo.cash, table.bo.stress, table.bo.divorce) == after
    assert (table.ann.space, table.ann.cash, table.decision.seat) == (0, 25_000, 2)
    assert table.rules == [f"midlife.passage.{crisis}"]


@pytest.mark.rule("midlife.passage.crisis")
@pytest.mark.parametrize(
    ("behind", "stress", "blocked"),
    [(3, 600, ""), (3, 500, "too-calm"), (0, 600, "not-ahead"), (-1, 600, "other-age")],
)
def test_who_can_be_given_a_crisis(table, behind, stress, blocked):
    table.ann.space, table.bo.space, table.bo.stress = table.passage - behind, table.passage, stress
    table.begin_turn(0)
    assert table.blocked("crisis:1") == blocked


@pytest.mark.rule("midlife.passage.crisis")
def test_one_crisis_for_each_stay(table):
    table.force("money")
    assert table.blocked("crisis:1") == "had-crisis"
    table.bo.space = table.passage - 1
    table.begin_turn(1)
    table.answer("roll", rolls=[1])
    assert table.blocked("crisis:1") == ""


@pytest.mark.rule("midlife.passage.crisis")
def test_a_zap_may_follow_but_only_on_the_same_player(table):
    table.players[2].space = 5
    table.deal(0, "audit", "glitter")
    table.force("stress")
    table.answer("hand")
    table.answer("super:0")
    assert [option.id for option in table.decision.options] == ["target:1", "back"]
    table.answer("target:1")
    assert (table.bo.stress, table.decision.seat) == (1_000, 2)


@pytest.mark.rule("midlife.passage.crisis", "midlife.zap.super")
def test_only_a_super_zap_follows_a_crisis_into_a_retreat(table):
    table.deal(0, "audit", "glitter")
    table.force("stress", stress=1_300)
    table.answer("retreat")
    table.answer("hand")
    assert (table.blocked("super:0"), table.blocked("zap:1")) == ("", "no-target")


@pytest.mark.rule("midlife.passage.leave")
@pytest.mark.parametrize(
    ("gift", "changed"),
    [
        ("cash", [("cash", 2_000)]),
        ("stress", [("stress", -200)]),
        ("divorce", [("divorce", -1)]),
        ("nothing", []),
    ],
)
def test_leaving_a_passage_brings_one_gift(table, gift, changed):
    table.ann.space, table.ann.divorce = table.passage, 1
    table.begin_turn(0)
    table.answer("roll")
    opened, *_ = table.answer(gift, rolls=[1])
    assert [(change.figure, change.by) for change in opened.changes] == changed
    assert table.ann.space == table.passage + 1


@pytest.mark.rule("midlife.passage.hypnosis")
def test_only_the_psychiatrist_hypnotises(table):
    table.bo.space, table.bo.stress = table.passage, 600
    table.begin_turn(2)
    table.answer("crisis:1")
    assert table.blocked("hypnosis") == "not-a-hypnotist"


@pytest.mark.rule("midlife.passage.hypnosis")
@pytest.mark.parametrize("phrase", ["<b>{name}</b> owes -$5 [[x]]", "x" * 60, "Привет"])
def test_a_typed_phrase_is_shown_and_spoken_as_typed(table, phrase):
    table.force("hypnosis")
    (report,) = table.answer("type", typed=phrase)
    assert phrase in report.text
    assert phrase in report.said
    table.draw_crisis("golden-oldies", 1)
    assert phrase in [offer.label for offer in table.prompt.offers]


@pytest.mark.parametrize(
    ("typed", "reason"), [("", "It is empty"), (" \n\t", "It is empty"), ("x" * 61, "60 characters")]
)
def test_a_bad_phrase_is_refused_with_its_reason(table, typed, reason):
    table.force("hypnosis")
    with pytest.raises(Refused) as refused:
        table.answer("type", typed=typed)
    assert reason in table.sitting.teller.refusal(refused.value)
    assert (table.decision.ask, table.bo.phrase) == ("phrase", "")


@pytest.mark.rule("midlife.hypnosis.slip")
@pytest.mark.parametrize(("right", "stress"), [(True, 700), (False, 800)])
def test_recall_follows_each_card(table, right, stress):
    table.bo.phrase = "My mother was right."
    table.draw_crisis("golden-oldies", 1)
    assert (table.decision.seat, len(table.decision.options)) == (1, 4)
    table.answer(next(each.id for each in table.decision.options if (each.value == table.bo.phrase) == right))
    assert (table.bo.stress, table.decision.ask) == (stress, "turn")
    assert ("midlife.hypnosis.slip" in table.events) != right
    table.zap("audit", 0, 1)
    assert (table.decision.seat, table.decision.ask) == (1, "recall")


@pytest.mark.rule("midlife.hypnosis.slip")
@pytest.mark.parametrize(("verdict", "stress"), [("said", 700), ("slipped", 800)])
def test_another_person_witnesses_a_phrase_said_aloud(suburb, verdict, stress):
    table = suburb([Player("Ann", choices={"hypnosis": "aloud"}), Player("Bo", "cpu:normal"), Player("Cy")])
    table.ann.phrase = "Honk"
    table.draw_crisis("golden-oldies")
    assert (table.decision.ask, table.decision.seat) == ("aloud", 2)
    table.sitting.reseat(2, "cpu:normal")
    assert (table.decision.ask, table.decision.seat) == ("recall", 0), "With no witness left, Ann picks"
    table.sitting.reseat(2, "human")
    table.answer(verdict)
    assert table.ann.stress == stress


@pytest.mark.rule("midlife.hypnosis.slip")
def test_a_computer_sometimes_forgets(suburb):
    table, slips = suburb(2, kind="cpu:hard"), 0
    table.ann.phrase = "Honk"
    for _ in range(40):
        table.draw_crisis("unprompted")
        slips += bool(table.told("midlife.hypnosis.slip")[0].changes)
    assert 3 < slips < 20


def test_a_slip_can_be_the_last_straw(table):
    table.ann.phrase, table.ann.stress = "Honk", 1_200
    table.draw_crisis("golden-oldies")
    table.answer(next(each.id for each in table.decision.options if each.value != "Honk"))
    assert table.decision.ask == "limit"
