"""The financial statement, line by line, and what a choice would do to it."""

from collections import Counter
from collections.abc import Iterator

from game.core.decisions import Option, Seat
from game.core.state import Line
from game.core.steps import Facts
from game.ratrace.components import Content
from game.ratrace.earner import Earner, Holding
from game.ratrace.state import RatRace


def statement(state: RatRace, seat: Seat) -> list[Line]:
    player, content = state.players[seat], state.content
    if not player.salary:
        return [Line("cash")]
    if state.is_auditing(seat):
        return [Line("cash"), Line("auditing")]
    dream = content.dreams.get(player.dream)
    dreams = [Line("dream", {"card": dream, "price": player.dream_price})] if dream else []
    if player.entry_income:
        return [*_fast_summary(state, seat), *dreams, *_businesses(state, seat), *_game_card(player, content)]
    short = {"short": max(0, player.expenses + 1 - player.passive)}
    marks = {"right": player.answers - player.slips, "asked": player.answers}
    return [
        Line("out" if player.out else "freedom", short, gauge=state.gauge(seat)),
        Line("cash"),
        *dreams,
        *([Line("resting", {"turns": player.missed_turns})] if player.missed_turns else []),
        *([Line("charity", {"turns": player.charity_turns})] if player.charity_turns else []),
        *([Line("audit_score", marks)] if player.answers else []),
        *_game_card(player, content),
    ]


def _game_card(player: Earner, content: Content) -> list[Line]:
    """The income statement and then the balance sheet, each with its bottom line."""
    assets = _with_total(list(asset_lines(player, content)), "total_assets")
    liabilities = _with_total(list(liability_lines(player, content)), "total_liabilities")
    owned, owed = assets[-1].facts["amount"], liabilities[-1].facts["amount"]
    return [
        *income_lines(player, content),
        Line("total_income", {"amount": player.income}),
        *expense_lines(player, content),
        Line("total_expenses", {"amount": player.expenses}),
        *assets,
        *liabilities,
        Line("cash_flow", {"amount": player.cash_flow, "income": player.income}),
        Line("net_worth", {"amount": owned - owed, "owned": owned, "owed": owed}),
    ]


def income_lines(player: Earner, content: Content) -> Iterator[Line]:
    yield Line("salary", {"amount": player.salary, "job": content.professions[player.profession]})
    for id, holding in _holdings(player):
        yield Line("rent", {"amount": holding.cash_flow, "card": content.assets[holding.card]}, id)
    for id, stake in sorted(player.shares.items()):
        if (share := content.share[id]).dividend:
            yield Line(
                "dividend", {"amount": stake.count * share.dividend, "share": share, "stake": stake}, id
            )


def expense_lines(player: Earner, content: Content) -> Iterator[Line]:
    job = content.professions[player.profession]
    yield Line("taxes", {"amount": job.taxes})
    yield Line("other_expenses", {"amount": job.other_expenses})
    if player.children:
        yield Line("children", {"amount": player.children * job.per_child, "job": job})
    for id, debt in player.debts.items():
        yield Line("payment", {"amount": debt.payment, "kind": content.debt_kind[id], "debt": debt}, id)
    if player.bank_loan:
        yield Line("interest", {"amount": content.bank.payment_on(player.bank_loan)})


def asset_lines(player: Earner, content: Content) -> Iterator[Line]:
    yield Line("savings", {"amount": player.cash})
    for id, holding in _holdings(player):
        card = content.assets[holding.card]
        yield Line("asset", {"amount": card.cost, "card": card, "kind": content.asset_kind[card.asset]}, id)
    for id, stake in sorted(player.shares.items()):
        yield Line("shares", {"amount": stake.paid, "share": content.share[id], "stake": stake}, id)


def liability_lines(player: Earner, content: Content) -> Iterator[Line]:
    for id, debt in player.debts.items():
        yield Line("debt", {"amount": debt.owed, "kind": content.debt_kind[id], "debt": debt}, id)
    if player.bank_loan:
        yield Line("bank_loan", {"amount": player.bank_loan})
    for id, holding in _holdings(player):
        if (card := content.assets[holding.card]).mortgage:
            yield Line("mortgage", {"amount": card.mortgage, "card": card}, id)


def preview(state: RatRace, seat: Seat, cash: int = 0, flow: int = 0, loan: int = 0) -> Facts:
    """Before and after a change in cash and cash flow, with any loan that is taken for it."""
    player = state.players[seat]
    payment = state.content.bank.payment_on(loan)
    cash_after, flow_after = player.cash + cash + loan, player.cash_flow + flow - payment
    # What cannot be paid for has no after.
    possible = cash_after >= 0
    return {
        "cash_after": cash_after if possible else None,
        "flow_before": player.cash_flow,
        "flow_after": flow_after if possible and (flow or loan) and not state.keeps_own_books(seat) else None,
        "loan": loan or None,
        "loan_payment": payment,
        "warning": "negative-flow" if possible and flow_after < min(0, player.cash_flow) else None,
    }


def purchase_preview(state: RatRace, seat: Seat, option: Option, price: int, flow: int = 0) -> Facts:
    player, bank = state.players[seat], state.content.bank
    loan = 0 if option.blocked else bank.loan_for(price - player.cash)
    return preview(state, seat, -price, flow, loan) | {"price": price, "means": player.means(bank)}


def _holdings(player: Earner) -> Iterator[tuple[str, Holding]]:
    """Each with an id that lasts while others come and go; a card can come round and be bought again."""
    seen: Counter[int] = Counter()
    for holding in player.assets:
        seen[holding.card] += 1
        yield f"{holding.card}.{seen[holding.card]}", holding


def _with_total(lines: list[Line], key: str) -> list[Line]:
    return [*lines, Line(key, {"amount": sum(line.facts["amount"] for line in lines)})]


def _fast_summary(state: RatRace, seat: Seat) -> list[Line]:
    added = {"added": state.players[seat].income_added}
    return [Line("fast_goal", added, gauge=state.gauge(seat)), Line("cash")]


def _businesses(state: RatRace, seat: Seat) -> Iterator[Line]:
    yield Line("entry_income", {"amount": state.players[seat].entry_income})
    for space, owner in state.owners.items():
        card = state.content.fast[space]
        if owner == seat and (flow := getattr(card, "cash_flow", 0)):
            yield Line("business", {"amount": flow, "card": card}, card.id)
    yield Line("fast_income", {"amount": state.players[seat].fast_income})
