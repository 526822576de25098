"""Leaving the Rat Race, the spaces of the Fast Track, and the two ways to win."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.bank import PASS
from game.ratrace.cards import Business, Dream, FastSpace, Gift, Loss, Venture
from game.ratrace.judgement import is_worth_paying
from game.ratrace.state import RatRace
from game.wild.bills import paid


def escape_facts(state: RatRace, seat: Seat) -> Facts:
    rounded = state.content.escape.rounded(state.players[seat].passive)
    return {"rounded": rounded, "fast_income": rounded * state.content.escape.multiple}


def escape(state: RatRace, seat: Seat) -> None:
    player, facts = state.players[seat], escape_facts(state, seat)
    player.entry_income = player.fast_income = facts["fast_income"]
    player.cash += player.fast_income
    player.space, player.charity_turns = state.content.gate, 0
    state.tell("ratrace.escape", seat, **facts)


def payday(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    player.cash += player.fast_income
    state.tell("ratrace.fast.payday", seat)
    paid(state, seat, player.fast_income)
    return ()


def land(state: RatRace, seat: Seat) -> Steps:
    player = state.players[seat]
    card = state.content.fast[player.space]
    if isinstance(card, Loss):
        lost = player.cash * card.percent // 100
        player.cash -= lost
        state.tell("ratrace.fast.loss", seat, card=card, lost=lost)
        return ()
    if isinstance(card, Dream):
        _raise_price(state, seat, card)
    visit = Visit(seat)
    if player.space in state.owners:
        state.tell(_rule(card), seat, "taken", card=card, owner=state.owners[player.space])
    elif player.space in player.dreams_bought or (isinstance(card, Gift) and player.fast_dice):
        state.tell(_rule(card), seat, "again", card=card)
    elif visit.price(state) > player.cash:
        state.tell(_rule(card), seat, "short", card=card, price=visit.price(state))
    else:
        return [visit]
    return ()


def _rule(card: FastSpace) -> str:
    return f"ratrace.fast.{'charity' if isinstance(card, Gift) else card.kind}"


def _raise_price(state: RatRace, seat: Seat, card: Dream) -> None:
    for rival in state.rivals(seat):
        dreamer = state.players[rival]
        if dreamer.dream == state.players[seat].space and not dreamer.out:
            dreamer.dream_price += card.price
            state.tell(
                "ratrace.fast.dream", rival, "dearer", card=card, rival=seat, price=dreamer.dream_price
            )


class Visit(Step[RatRace], frozen=True):
    """The player stands on something that they can pay for."""

    seat: Seat

    def card(self, state: RatRace) -> FastSpace:
        return state.content.fast[state.players[self.seat].space]

    def price(self, state: RatRace) -> int:
        player, card = state.players[self.seat], self.card(state)
        if player.space == player.dream:
            return player.dream_price
        if isinstance(card, Venture):
            return card.stake
        return card.price if isinstance(card, Business | Dream | Gift) else 0

    def ask(self, state: RatRace) -> Decision:
        player, card = state.players[self.seat], self.card(state)
        ask = "own-dream" if player.space == player.dream else f"fast-{card.kind}"
        return Decision(self.seat, ask, (Option("pay"), PASS))

    def advise(self, state: RatRace, decision: Decision) -> str:
        return "pay" if is_worth_paying(state.players[self.seat], self.card(state)) else "pass"

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        player, card, price = state.players[self.seat], self.card(state), self.price(state)
        if answer.option == "pass":
            state.tell(_rule(card), self.seat, "passed", card=card)
            return ()
        player.cash -= price
        if isinstance(card, Venture):
            self._try(state, card)
        else:
            if isinstance(card, Business):
                player.fast_income += card.cash_flow
                state.owners[player.space] = self.seat
            elif isinstance(card, Gift):
                player.fast_dice = card.dice
            else:
                player.dreams_bought.append(player.space)
            state.tell(_rule(card), self.seat, card=card, price=price)
        if player.dream in player.dreams_bought:
            self._win(state, "dream")
        elif player.income_added >= state.content.escape.income_to_win:
            self._win(state, "income")
        return ()

    def facts(self, state: RatRace) -> Facts:
        player, card, price = state.players[self.seat], self.card(state), self.price(state)
        flow = card.cash_flow if isinstance(card, Business | Venture) else 0
        return {
            "card": card,
            "price": price,
            "cash_after": player.cash - price,
            "flow": flow or None,
            "prize": card.cash or None if isinstance(card, Venture) else None,
            "ways": card.ways if isinstance(card, Venture) else None,
            "added": player.income_added,
            "added_after": player.income_added + flow if flow else None,
        }

    def _try(self, state: RatRace, card: Venture) -> None:
        player, roll = state.players[self.seat], state.roll()
        if roll >= card.needs:
            player.cash += card.cash
            player.fast_income += card.cash_flow
            state.owners[player.space] = self.seat
        line = "" if roll >= card.needs else "failed"
        state.tell("ratrace.fast.venture", self.seat, line, (roll,), card=card, ways=card.ways)

    def _win(self, state: RatRace, ending: str) -> None:
        player = state.players[self.seat]
        state.crown([self.seat], ending)
        state.tell("ratrace.winner", self.seat, ending, card=self.card(state), added=player.income_added)
