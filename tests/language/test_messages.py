from datetime import datetime
from gettext import NullTranslations

import pytest

from language import in_a_row, lines_of, short_money, spoken, tr, trn
from language.current import Language, using


def forms(text):
    return text, spoken(text), spoken(text, brief=True)


@pytest.mark.access("say.all")
@pytest.mark.parametrize(
    ("message", "value", "expected"),
    [
        ("Pay {x:money}.", -200, ("Pay -$200.", "Pay minus 200 dollars.", "Pay minus 200.")),
        ("{x:change}", 2_500_000, ("+$2,500,000", "plus 2.5 million dollars", "plus 2.5 million")),
        ("{x:percent}", -5, ("-5%", "minus 5 percent", "minus 5 percent")),
        ("{x:either}", ["a", "b", "c"], ("a, b or c",) * 3),
        ("{x:date} at {x:time}", datetime(2026, 3, 5, 21, 5), ("5 March 2026 at 21:05",) * 3),
        ("{x} wins.", "$5 {x}", ("$5 {x} wins.",) * 3),
    ],
)
def test_a_message_is_spoken_from_its_values(message, value, expected):
    assert forms(tr(message, x=value)) == expected


@pytest.mark.parametrize(
    ("dollars", "shown", "said"),
    [
        (500, "$500", "500 dollars"),
        (-2_500, "-$2.5k", "minus 2,500 dollars"),
        (1_000_000, "$1m", "1 million dollars"),
    ],
)
def test_a_short_amount_is_spoken_in_full(dollars, shown, said):
    assert forms(short_money(dollars))[:2] == (shown, said)


def test_the_spoken_forms_survive_nesting_joining_and_splitting():
    fee = tr("Fee: {fee}", fee=tr("{x:money}", x=1))
    assert forms(in_a_row("Rent", fee)) == ("Rent. Fee: $1.", "Rent. Fee: 1 dollar.", "Rent. Fee: 1.")
    assert list(map(spoken, lines_of(tr("Why\n{fee}", fee=fee)))) == ["Why", "Fee: 1 dollar"]


def test_a_language_chooses_the_words_the_plural_and_the_numbers():
    class Spanish(NullTranslations):
        def ngettext(self, one, many, count):
            return "{count} ronda con {names:list}" if count == 1 else "{count} rondas con {names:list}"

    def rounds():
        return trn("{count} round with {names:list}", "{count} rounds with {names:list}", 12000, names="AB")

    with using(Language("es", Spanish(), "es", "es")):
        assert rounds() == "12.000 rondas con A y B"
    assert rounds() == "12,000 rounds with A and B"


def test_a_series_has_only_commas():
    assert tr("Players: {names:series}.", names=["Ann", "Bo", "Cy"]) == "Players: Ann, Bo, Cy."
