"""Puts one decision to a person, and asks again until it has an answer."""

from collections.abc import Sequence

from game.bots.coach import hint
from game.core.decisions import Amount, Answer, Option, Refused
from game.core.reports import Offer
from game.core.sentences import in_a_row
from game.records.sitting import Sitting
from scenes.terminal.book import book_commands
from scenes.terminal.commands import Command, Commands, number_in
from scenes.terminal.console import Console, ConsoleLine, Lines
from scenes.terminal.lines import offer_line, prompt_lines, report_line
from scenes.terminal.review import Review, why_event

HOW_TO_ANSWER = "Type an option's number, or press Enter for the default."


class Undone(Exception):
    """The last answer was taken back, so this decision is no longer the one to ask."""


class Asking:
    def __init__(self, sitting: Sitting, console: Console, lately: Sequence[ConsoleLine]) -> None:
        """`lately` is what has been told since the last answer, for Repeat."""
        self.sitting, self.console, self.teller = sitting, console, sitting.teller
        self.review, self._lately = Review(sitting), lately
        self.prompt = self.teller.prompt()
        self.decision = self.prompt.decision
        self.name = self.review.names[self.decision.seat]
        self.question = prompt_lines(self.prompt, self.name)
        why = "the rule behind the last event and this question. Also: why 2, why event 14, why status."
        self.commands = Commands(
            f"{HOW_TO_ANSWER} An amount can follow the number, as in: 2 500.",
            [
                Command("options", "o", "the question and its options.", lambda _: self.question),
                Command("repeat", "r", "all since the last answer.", self._repeat),
                Command("why", "w", why, self._why),
                Command("hint", "", "what the coach would choose.", self._hint),
                Command("undo", "u", "take back the last answer, if it revealed nothing.", self._undo),
                *self.review.commands(),
                *book_commands(sitting.match.edition),
            ],
        )

    def clear_the_room(self) -> None:
        """Waits until the owner of a private decision asks to see it."""
        self.console.tell(
            f"Private for {self.name}. Everyone else, look away. {self.name}, use headphones if you listen.",
            "1. Show my options (default).",
        )
        while (typed := self.console.read()) not in ("", "1"):
            if typed.casefold() in ("q", "quit"):
                self.commands.run(typed)
            self.console.tell(f"{self.name}, press Enter when no one else can see or hear.")

    def answer(self) -> Answer:
        last_card = next((report for report in reversed(self.sitting.history) if report.card), None)
        # After a break, the card may have been shown days ago.
        told = last_card if last_card and report_line(last_card) in self._lately else None
        self.console.tell(*prompt_lines(self.prompt, self.name, told))
        while True:
            try:
                if answer := self._understand(self.console.read()):
                    return self.decision.accept(self.decision.seat, answer)
            except Refused as refused:
                self.console.tell(in_a_row(self.teller.refusal(refused), "Choose an option."))

    def _understand(self, typed: str) -> Answer | None:
        first, _, rest = typed.partition(" ")
        if not typed:
            default = self.decision.default_answer()
            option = self.decision.option(default.option)
            return self._text_for(option, "") if option.letters else default
        if offer := self._numbered(first):
            return self._complete(offer.option, rest.strip())
        if (lines := self.commands.run(typed)) is not None:
            self.console.tell(*lines)
            return None
        named = [offer for offer in self.prompt.offers if offer.label.casefold() == typed.casefold()]
        if len(named) == 1:
            return self._complete(named[0].option, "")
        self.console.tell(self.commands.correction(typed, self._expected()))
        return None

    def _expected(self) -> str:
        count = len(self.prompt.offers)
        numbers = {1: "1", 2: "1 or 2"}.get(count, f"a number from 1 to {count}")
        return f"Type {numbers}, or press Enter for the default."

    def _numbered(self, typed: str) -> Offer | None:
        number, offers = number_in(typed), self.prompt.offers
        return offers[number - 1] if number and 1 <= number <= len(offers) else None

    def _complete(self, option: Option, rest: str) -> Answer | None:
        if option.blocked:
            raise Refused(option.blocked, option)
        if option.amount:
            return self._amount_for(option, option.amount, rest)
        if option.letters:
            return self._text_for(option, rest)
        if rest:
            raise Refused("no-amount", option)
        return Answer(option.id)

    def _amount_for(self, option: Option, amount: Amount, typed: str) -> Answer | None:
        if not typed and amount.least < amount.nearest(amount.most):
            self.console.tell(self._range(option, amount))
            typed = self.console.read()
        while typed.casefold() != "back":
            number = _amount_in(typed, amount)
            if number is not None:
                return Answer(option.id, number)
            word, _, rest = typed.partition(" ")
            if word.casefold() in ("why", "w"):
                self.console.tell(*self._why_option(option, rest))
            elif (lines := self.commands.run(typed)) is not None:
                self.console.tell(*lines)
            else:
                self.console.tell("That is not one of the amounts.")
            self.console.tell(self._range(option, amount))
            typed = self.console.read()
        self.console.tell(*self.question)
        return None

    def _range(self, option: Option, amount: Amount) -> str:
        def written(number: int) -> str:
            return self.teller.offer(option, number).amount_text

        steps = f", in steps of {amount.step:,}" if amount.step > 1 else ""
        return in_a_row(
            f"Type an amount from {written(amount.least)} to {written(amount.nearest(amount.most))}{steps}",
            *(f"{self.teller.words.phrases[key]}: {written(mark)}" for key, mark in amount.marks),
            f"Press Enter for {written(amount.first)}, or type back",
        )

    def _text_for(self, option: Option, typed: str) -> Answer | None:
        """Whatever is typed here is text, even the name of a command."""
        if not typed:
            self.console.tell(f"Type up to {option.letters} characters, or press Enter to go back.")
            typed = self.console.read()
        while len(typed) > option.letters:
            self.console.tell(in_a_row(self.teller.refusal(Refused("long-text", option)), "Type it again"))
            typed = self.console.read()
        if typed:
            return Answer(option.id, typed=typed)
        self.console.tell(*self.question)
        return None

    def _repeat(self, _: str) -> Lines:
        retold = {}
        if self.teller.words.asks[self.decision.ask].unaided:
            retold = {
                report_line(each): report_line(self.sitting.looked_up(each)) for each in self.sitting.history
            }
        return [*(retold.get(line, line) for line in self._lately), *self.question]

    def _why(self, wanted: str) -> Lines:
        first, _, rest = wanted.partition(" ")
        if offer := self._numbered(first):
            return self._why_option(offer.option, rest)
        if first.casefold() == "event":
            return why_event(self.review.history(), rest)
        if first.casefold() == "status":
            return self.review.status(rest, explained=True)
        if wanted:
            return [
                ConsoleLine("Type why, or why and an option's number, or why event and an event's number.")
            ]
        last = why_event(self.review.history(), "") if self.sitting.history else []
        return [*last, ConsoleLine(in_a_row(self.prompt.text, self.prompt.why))]

    def _why_option(self, option: Option, wanted: str) -> Lines:
        number = _amount_in(wanted, option.amount) if option.amount else 0
        if number is None:
            return [ConsoleLine(self.teller.refusal(Refused("bad-amount", option)))]
        offer = self.teller.offer(option, number)
        return [offer_line(offer), ConsoleLine(offer.why or self.prompt.why)]

    def _hint(self, _: str) -> Lines:
        advice = hint(self.sitting.match, self.teller)
        if not advice.helps:
            return [ConsoleLine(advice.text, advice.said)]
        option = self.decision.option(advice.answer.option)
        amount = f" {advice.answer.amount}" if option.amount else ""
        to_type = f"Type {self.decision.options.index(option) + 1}{amount}."
        return [ConsoleLine(f"Hint: {advice.text} {to_type}", f"Hint: {advice.said} {to_type}")]

    def _undo(self, _: str) -> Lines:
        seat = self.sitting.undoer
        if seat is None:
            return [
                ConsoleLine(
                    "Nothing can be taken back. Undo stops at a spin, a roll, a reveal or another answer."
                )
            ]
        self.sitting.undo()
        raise Undone(f"{self.review.names[seat]} takes back their last answer.")


def _amount_in(typed: str, amount: Amount) -> int | None:
    """The legal amount that this names, if any."""
    named = {"": amount.first, "least": amount.least, "most": amount.nearest(amount.most)}
    number = named.get(typed.strip().casefold(), number_in(typed))
    return number if number is not None and amount.nearest(number) == number else None
