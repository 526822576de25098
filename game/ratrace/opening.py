"""Before the first turn: each player gets a profession and chooses a dream."""

from game.core.decisions import Answer, Decision, Option, Seat
from game.core.steps import Facts, Step, Steps
from game.core.together import Together
from game.ratrace.audits import CopyProfession, profession_facts
from game.ratrace.lessons import CASH, EXTRA_CASH, PROFESSION
from game.ratrace.state import RatRace


class DealProfession(Step[RatRace], frozen=True):
    seat: Seat

    def run(self, state: RatRace) -> Steps:
        player = state.players[self.seat]
        jobs, choices = state.content.professions, state.setup.choices
        same = (card for card, job in enumerate(jobs) if job.id == choices.get(PROFESSION))
        player.profession = next(same, state.next_card(state.professions))
        job = jobs[player.profession]
        player.salary, player.expenses, player.debts = job.salary, job.expenses, dict(job.debts)
        player.cash = player.cash_flow + job.savings
        if is_copied := state.keeps_own_books(self.seat):
            state.tell("ratrace.setup", self.seat, "to-copy", **profession_facts(state, self.seat))
        else:
            state.close_books(self.seat)
            state.tell("ratrace.setup", self.seat, job=job, flow=player.cash_flow)
        if state.setup.is_on("quick"):
            player.cash += state.content.quick_start.cash
            state.tell("ratrace.quick", self.seat)
        if extra := EXTRA_CASH.get(choices.get(CASH, "")):
            player.cash += extra
            state.tell("ratrace.lesson", self.seat, extra=extra)
        return [CopyProfession(self.seat)] if is_copied else ()


class ChooseDreams(Together[RatRace], frozen=True):
    def parts(self, state: RatRace) -> Steps:
        return [ChooseDream(seat) for seat in state.seats]


class ChooseDream(Step[RatRace], frozen=True):
    seat: Seat

    def ask(self, state: RatRace) -> Decision:
        dreams = state.content.dreams
        by_price = sorted(dreams, key=lambda space: dreams[space].price)
        options = tuple(Option(f"dream:{dreams[space].id}", space) for space in by_price)
        return Decision(self.seat, "dream", options)

    def advise(self, state: RatRace, decision: Decision) -> str:
        """The cheapest that is neither marked nor the default of an earlier seat."""
        marked = {player.dream for player in state.players if player.dream_price}
        ahead = sum(not player.dream_price for player in state.players[: self.seat])
        unmarked_first = sorted(decision.options, key=lambda option: option.value in marked)
        return unmarked_first[ahead % len(unmarked_first)].id

    def resolve(self, state: RatRace, answer: Answer) -> Steps:
        player, dream = state.players[self.seat], state.content.dreams[answer.value]
        player.dream, player.dream_price = answer.value, dream.price
        state.tell("ratrace.dream", self.seat, card=dream)
        return ()

    def effect(self, state: RatRace, option: Option, amount: int) -> Facts:
        return {"card": state.content.dreams[option.value]}
