"""The coach's hints."""

import pytest

from game import catalog
from game.bots.coach import hint
from game.core.match import Match
from game.core.teller import Teller
from tests.table import Table, setup_for


@pytest.mark.parametrize("game", catalog.GAMES + catalog.PARTY_ROUNDS)
def test_every_decision_has_a_legal_hint_and_every_real_choice_a_reason(game):
    match = Match.start(catalog.edition(game), setup_for(3, rounds=30), 2)
    teller = Teller(match)
    while decision := match.decision:
        advice = hint(match, teller)
        offer = teller.offer(decision.option(advice.answer.option), advice.answer.amount)
        assert advice.text.startswith(offer.label)
        assert len(advice.text) > len(offer.label) + 10, decision
        assert "$" not in advice.said
        match.answer(decision.seat, advice.answer)


def test_the_reason_is_in_the_numbers_of_this_match():
    table = Table("startup")
    ann = table.players[0]
    ann.space, ann.visitors = table.content.spaces_of("marketing")[0] - 1, 20_000
    table.begin_turn()
    advice = hint(table.match, table.sitting.teller)
    assert advice.answer.option == "pay"
    assert "30,000 visitors" in advice.text


@pytest.mark.pitfall("a hint shows what a player should not know")
@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_hint_is_the_same_however_the_secrets_lie(game):
    match = Match.start(catalog.edition(game), setup_for(3, rounds=15), 6)
    while decision := match.decision:
        other = match.view(decision.seat)
        other.seed = match.seed
        advice = hint(match, Teller(match))
        assert hint(other, Teller(other)) == advice
        match.answer(decision.seat, advice.answer)
