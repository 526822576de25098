import pytest

from game import catalog
from game.core.sentences import BadTemplate, Sentences
from game.core.setup import Player
from language import money, spoken
from tests.table import Table


@pytest.fixture
def sentences():
    return Sentences(catalog.edition("life").words.phrases, ["Ann", "{name}", "$5"])


@pytest.mark.parametrize(
    ("template", "value", "shown", "said"),
    [
        ("{x:money}", 50_000, "$50,000", "50,000 dollars"),
        ("{x:money}", -200, "-$200", "minus 200 dollars"),
        ("{x:money}", 1, "$1", "1 dollar"),
        ("{x:money}", 1_250_000, "$1,250,000", "1.25 million dollars"),
        ("{x:money}", 1_250_001, "$1,250,001", "1,250,001 dollars"),
        ("{x:change}", 300, "+$300", "plus 300 dollars"),
        ("{x:signed}", -4000, "-4,000", "minus 4,000"),
        ("{x:percent}", 12, "12%", "12 percent"),
        ("{x:place}", 2, "second", "second"),
        ("{x:child|children}", 1, "1 child", "1 child"),
        ("{x:list}", (2, 3, 6), "2, 3 and 6", "2, 3 and 6"),
        ("Pay[[ {x:money} more]].", 0, "Pay.", "Pay."),
        ("{x}", "It costs $30.", "It costs $30.", "It costs $30."),
        ("Now {x}.", money(30), "Now $30.", "Now 30 dollars."),
    ],
)
@pytest.mark.access("say.all")
def test_a_fact_is_written_for_the_eye_and_for_the_ear(sentences, template, value, shown, said):
    assert (sentences.shown(template, {"x": value}), sentences.spoken(template, {"x": value})) == (
        shown,
        said,
    )


def test_what_a_player_typed_stays_text(sentences):
    facts = {"name": "[[{x}]]", "said": "$9 {name}", "who": (1, 2)}
    assert sentences.spoken("{name} {said:typed} {who:seats}", facts) == "[[{x}]] $9 {name} {name} and $5"


@pytest.mark.parametrize(
    "template", ["{missing}", "{x.real}", "{content.__class__}", "{x:seat}", "{x:nonsense}"]
)
def test_a_template_reaches_only_facts_and_their_fields(sentences, template):
    with pytest.raises(BadTemplate):
        sentences.shown(template, {"x": 7, "content": catalog.edition("life").content})


@pytest.mark.pitfall("two players with one name are mixed up")
def test_namesakes_are_told_apart_by_their_seats():
    table = Table("life", [Player("Ann"), Player("Bo"), Player("Ann")], first=2)
    assert table.prompt.said.startswith("Ann (3), ")
    assert table.sitting.teller.sentences.names == ["Ann (1)", "Bo", "Ann (3)"]


@pytest.mark.access("say.all")
def test_a_number_may_stand_in_place_of_a_fact():
    text = Sentences({}, ()).shown("{-1_500:money}, or {100:percent}", {})
    assert (text, spoken(text)) == ("-$1,500, or 100%", "minus 1,500 dollars, or 100 percent")
