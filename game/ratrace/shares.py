"""Shares: buying and selling at a quote, and splits."""

from game.core.decisions import Amount, Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.ratrace.audits import audit
from game.ratrace.bank import PASS, WithBanking, cover, safe_loan
from game.ratrace.cards import Split
from game.ratrace.earner import Stake
from game.ratrace.judgement import is_cheap, is_time_to_sell
from game.ratrace.state import RatRace
from game.ratrace.statement import preview, purchase_preview


def quote_facts(state: RatRace, card: int) -> Facts:
    quote = state.content.quotes[card]
    share = state.content.share[quote.share]
    return {
        "card": quote,
        "share": share,
        "low": share.low if share.low < share.high else None,
        "open": "open-to-all" if quote.open_to_all else None,
        "high": share.high,
        "quoted": quote.price,
        "dividend": share.dividend or None,
        "yearly": round(share.dividend * 12 * 100 / quote.price) or None,
        "loan_rate": state.content.bank.yearly_rate,
    }


def split(state: RatRace, seat: Seat, card: Split) -> Steps:
    share = state.content.share[card.share]
    holders = [holder for holder in state.racers(seat) if share.id in state.players[holder].shares]
    state.tell("ratrace.deal", seat, "split", card=card, share=share, nobody=None if holders else "no-owners")
    audits: list[Step[RatRace]] = []
    for holder in holders:
        player = state.players[holder]
        stake = player.shares[share.id]
        count = -(-stake.count * card.new // card.old)
        player.set_stake(share.id, Stake(count, stake.paid), share.dividend)
        state.tell("ratrace.shares.split", holder, share=share, before=stake.count, after=count)
        audits += audit(state, holder)
    return audits


class Trade(WithBanking, frozen=True):
    """One player's chance to trade at a quote. Someone who can do neither is not asked."""

    card: int

    def ask(self, state: RatRace) -> Decision | None:
        player, quote = state.players[self.seat], state.content.quotes[self.card]
        stake, drew = player.shares.get(quote.share), self.seat == state.turn
        options = self._purchases(state) if drew or quote.open_to_all else []
        if stake:
            everything = Amount(1, stake.count, 1, stake.count, (("all-held", stake.count),))
            options.append(Option("sell-shares", amount=everything))
        if not drew and all(option.blocked for option in options):
            return None
        return Decision(self.seat, "quote", (*options, PASS, *self.banking(state)))

    def advise(self, state: RatRace, decision: Decision) -> str:
        quote, legal = state.content.quotes[self.card], {option.id for option in decision.legal}
        if "sell-shares" in legal and is_time_to_sell(state, self.seat, quote):
            return "sell-shares"
        return "buy-shares" if "buy-shares" in legal and is_cheap(state.content, quote) else "pass"

    def _purchases(self, state: RatRace) -> list[Option]:
        player, bank = state.players[self.seat], state.content.bank
        price = state.content.quotes[self.card].price
        afford, most = player.cash // price, player.means(bank) // price
        if afford:
            half = (afford + 1) // 2
            marks = (("half-cash", half), ("afford", afford))
            options = [Option("buy-shares", amount=Amount(1, afford, 1, half, marks))]
        else:
            options = [Option("buy-shares", blocked="cash")]
        if most > afford:
            credit = Amount(afford + 1, most)
            first = credit.nearest((player.cash + bank.step) // price)
            safe = (player.cash + safe_loan(player, bank)) // price
            limit = (("safe-loan", safe),) if safe > afford else ()
            options.append(Option("borrow-shares", amount=Amount(afford + 1, most, 1, first, limit)))
        return options

    def choose(self, state: RatRace, answer: Answer) -> Steps:
        player, quote = state.players[self.seat], state.content.quotes[self.card]
        share, count = state.content.share[quote.share], answer.amount
        stake, total = player.shares.get(share.id, Stake()), count * quote.price
        if answer.option == "pass":
            state.tell("ratrace.deal", self.seat, "no-trade", card=quote)
            return ()
        if answer.option == "sell-shares":
            cost = stake.paid * count // stake.count
            player.cash += total
            player.set_stake(share.id, Stake(stake.count - count, stake.paid - cost), share.dividend)
            profit, loss = max(0, total - cost), max(0, cost - total)
            state.tell(
                "ratrace.shares.sell",
                self.seat,
                share=share,
                count=count,
                total=total,
                profit=profit,
                loss=loss,
            )
        else:
            cover(state, self.seat, total)
            player.cash -= total
            player.set_stake(share.id, Stake(stake.count + count, stake.paid + total), share.dividend)
            state.tell("ratrace.shares.buy", self.seat, share=share, count=count, total=total)
        return audit(state, self.seat)

    def facts(self, state: RatRace) -> Facts:
        stake = state.players[self.seat].shares.get(state.content.quotes[self.card].share)
        held = {"held": stake.count if stake else None, "paid": stake.paid if stake else None}
        return quote_facts(state, self.card) | held

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        quote, count = state.content.quotes[self.card], amount or 1
        total, flow = count * quote.price, count * state.content.share[quote.share].dividend
        if option.id != "sell-shares":
            return purchase_preview(state, self.seat, option, total, flow) | {"count": count}
        stake = state.players[self.seat].shares[quote.share]
        gain = total - stake.paid * count // stake.count
        return preview(state, self.seat, total, -flow) | {"price": total, "gain": gain}
