"""Puts a match into words, on demand. It works from a view, so it cannot give a secret away."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec import Struct, structs

from game.core.boards import Place
from game.core.decisions import Answer, Decision, Option, Refused, Seat
from game.core.events import Change, Event, Figures, Tableau
from game.core.match import Match
from game.core.reports import Offer, Prompt, Remark, Report, Row, Space
from game.core.sentences import Sentences
from game.core.setup import THINK
from game.core.state import Line
from game.core.steps import Facts
from game.core.words import RowWords, Words
from language import in_a_row, joined
from language.forms import Text

_Told = TypeVar("_Told", bound=Struct)


def _as_shown(record: _Told) -> _Told:
    plain: dict[str, Any] = {}
    for name in record.__struct_fields__:
        if isinstance(value := getattr(record, name), Text):
            plain[name] = str(value)
        elif value and name in ("rows", "offers"):
            plain[name] = tuple(map(_as_shown, value))
    return structs.replace(record, **plain) if plain else record


def _is_plain(value: Any) -> bool:
    if isinstance(value, tuple | list):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, int | str)


def _data(facts: Facts) -> dict[str, Any]:
    data = {
        key: getattr(value, "id", value) if isinstance(value, Struct) else value
        for key, value in facts.items()
    }
    return {key: _listed(value) for key, value in data.items() if _is_plain(value)}


def _listed(value: Any) -> Any:
    """The same shape that it has when it is read back from a log."""
    return [_listed(each) for each in value] if isinstance(value, tuple | list) else value


def change_words(words: Words, change: Change, seat: Seat | None, after: Tableau) -> tuple[str, Facts]:
    """The template and facts with which Why gives one change of an event that happened to `seat`."""
    figure, now = words.figures[change.figure], after.figures_of(change.player)[change.figure]
    facts = {
        "label": figure.label,
        "before": figure.written(now - change.by),
        "after": figure.written(now),
        "owner": change.player,
    }
    return words.phrases["changed" if change.player in (seat, None) else "others-changed"], facts


class Teller:
    def __init__(self, match: Match, keeps_speech: bool = False) -> None:
        """msgspec cannot encode text that keeps its spoken forms, unless it is given `enc_hook=str`."""
        self.match = match
        self.words = match.edition.words
        names = [player.name for player in match.setup.players]
        # A listener cannot tell namesakes apart by their pieces.
        told = [name if names.count(name) == 1 else f"{name} ({seat + 1})" for seat, name in enumerate(names)]
        self.sentences = Sentences(self.words.phrases, told)
        self._shown, self._spoken = self.sentences.shown, self.sentences.spoken
        self.keeps_speech = keeps_speech
        # Whether a seat may be asked to read a card aloud.
        self.can_read: Callable[[Seat], bool] = lambda seat: True

    def report(self, event: Event) -> Report:
        return self.handed_out(self.spoken_report(event))

    def spoken_report(self, event: Event) -> Report:
        words = self.words.event(event.rule, event.line)
        facts = self._about_event(event)
        rows = self._rows(words.rows, facts)
        card = self._shown(words.card, facts)
        heard = in_a_row(self._spoken(words.card, facts), self._spoken(words.text, facts))
        rule = self.rule(event.rule, facts)
        hidden = self.match.state.hidden_figures
        shown = (
            each for each in event.changes if each.player is None or each.figure not in hidden(each.player)
        )
        workings = (
            self._shown(*change_words(self.words, change, event.seat, event.after)) for change in shown
        )
        data = _data(event.facts)
        kind = Remark if words.remark and not (event.changes or event.chance) else Report
        return kind(
            rule=event.rule,
            player=event.seat,
            chance=event.chance,
            text=joined(" ", filter(None, (card, self._shown(words.text, facts)))),
            said=self._spoken(words.said, facts) or in_a_row(heard, *(row.said for row in rows)),
            changes=event.changes,
            line=event.line,
            round=event.after.table_looks["round"],
            space=event.facts.get("space", event.after.looks_of(event.seat).get("space")),
            shows=event.shows,
            brief=self._spoken(words.brief, facts),
            why=in_a_row(self._shown(words.why, facts), rule, *workings),
            title=self._shown(words.title, facts),
            icon=self._shown(words.icon, facts),
            card=card,
            rows=rows,
            beat=words.beat,
            stage=words.stage,
            minigame=data.get("minigame", ""),
            data=data,
        )

    def gist(self, event: Event) -> str:
        return self._spoken(self.words.event(event.rule, event.line).gist, self._about_event(event))

    def glance(self, seat: Seat, now: Figures) -> str:
        """The main lines of a sheet, with the figures that the table has been told so far."""
        view = self.match.view(None)
        about = self._about(seat, now, view.state.table_figures())
        lines = view.state.sheet(seat)
        return in_a_row(
            *(self._shown(self.words.lines[each.key].glance, about | each.facts) for each in lines)
        )

    def prompt(self, seat: Seat | None = None) -> Prompt:
        """Here and below, `seat` is one of several that are asked at once. Left out, the first still open."""
        decision = self.match.decision_for(seat)
        view = self._asked_view(decision)
        words = self.words.asks[decision.ask]
        own = view.step_for(decision.seat).facts(view.state)
        facts = self._about_seat(view, decision.seat) | own
        rows = self._rows(words.rows, facts)
        heard = (
            self._spoken(words.card, facts),
            *(row.said for row in rows),
            self._spoken(words.text, facts),
        )
        prompt = Prompt(
            decision=decision,
            text=self._shown(words.text, facts),
            said=self._spoken(words.said, facts) or in_a_row(*heard),
            why=in_a_row(self._shown(words.why, facts), self.rule(words.rule, facts) if words.rule else ""),
            title=self._shown(words.title, facts),
            icon=self._shown(words.icon, facts),
            card=self._shown(words.card, facts),
            rows=rows,
            stage=words.stage,
            offers=tuple(self._offer(view, decision, facts, option, None) for option in decision.options),
            data=_data(own),
            opens_on=self._opens_on(decision),
        )
        return self.handed_out(prompt)

    def offer(self, option: Option, amount: int, seat: Seat | None = None) -> Offer:
        """One option of the present decision, with its effect at another amount."""
        question = self.match.question_for(seat)
        view = self._asked_view(question)
        return self.handed_out(self._offer(view, question, self._asked_facts(view, question), option, amount))

    def decided(self, seat: Seat, answer: Answer) -> tuple[str, str, tuple[Row, ...]]:
        """A question, the answer that is about to be given, and the figures of both."""
        question = self.match.question_for(seat)
        view = self._asked_view(question)
        words, facts = self.words.asks[question.ask], self._asked_facts(view, question)
        offer = self._offer(view, question, facts, question.option(answer.option), answer.amount)
        title, card, text = (self._shown(each, facts) for each in (words.title, words.card, words.text))
        asked = in_a_row("" if title in card + text else title, card, text)
        amount = "" if offer.amount_text in offer.label + offer.detail else offer.amount_text
        rows = (*self._rows(words.rows, facts), *offer.rows)
        figures = tuple(dict.fromkeys(Row(str(row.label), str(row.value)) for row in rows))
        return str(asked), str(in_a_row(offer.label, amount, answer.typed, offer.detail)), figures

    def amount(self, option: Option, amount: int, seat: Seat | None = None) -> str:
        """Any number, legal or not, as this option's amounts are written."""
        question = self.match.question_for(seat)
        facts = self._asked_facts(self._asked_view(question), question)
        unit = self.words.option(question.ask, option.kind).unit
        return self._shown(unit, facts | {"value": option.value, "amount": amount})

    def refusal(self, refused: Refused, seat: Seat | None = None) -> str:
        option, template = refused.option, self.words.reasons[refused.reason]
        if option and option.blocked:
            return self.offer(option, option.first_amount, seat).reason
        asked = self.match.question and self.match.question_for(seat if seat in self.match.asked else None)
        facts = self._about_seat(self.match, asked.seat) if asked else {}
        facts["letters"] = option.letters if option else 0
        if option and option.amount:
            least, most, step = option.amount.least, option.amount.most, option.amount.step
            facts |= {"least": least, "most": most, "step": step if step > 1 else 0}
        return self._shown(template, facts)

    def sheet(self, seat: Seat) -> tuple[Row, ...]:
        view = self.match.view(None)
        about = self._about_seat(view, seat)
        rows = (
            self._row(self.words.lines[line.key], about | line.facts, line) for line in view.state.sheet(seat)
        )
        return tuple(self.handed_out(row) for row in rows if row)

    def board(self) -> tuple[Space, ...]:
        state = self.match.state
        spaces = zip(state.places(), state.track().exits, strict=True)
        return tuple(self.handed_out(self._space(place, tuple(exits))) for place, exits in spaces)

    def rule(self, slug: str, facts: Facts) -> str:
        return self._shown(self.words.rules[slug].book, facts)

    def handed_out(self, record: _Told) -> _Told:
        return record if self.keeps_speech else _as_shown(record)

    def _space(self, place: Place, exits: tuple[int, ...] = ()) -> Space:
        words, facts = self.words.spaces[place.kind], {"content": self.match.state.content, **place.facts}
        label, icon, detail = (self._shown(text, facts) for text in (words.label, words.icon, words.detail))
        said = in_a_row(self._spoken(words.label, facts), self._spoken(words.detail, facts))
        return Space(place.kind, label, icon, exits, detail, said, place.zone, _data(place.facts))

    def _opens_on(self, decision: Decision) -> str:
        if self.words.asks[decision.ask].unaided:
            # At a test, the default would give the answer away.
            return decision.legal[0].id
        setup = self.match.setup
        thinks = setup.is_on(THINK) and setup.players[decision.seat].is_human
        return "" if thinks and decision.is_real and not decision.sealed else decision.default_answer().option

    def _asked_view(self, decision: Decision) -> Match:
        return self.match.view(decision.seat if decision.private else None)

    def _asked_facts(self, view: Match, decision: Decision) -> Facts:
        return self._about_seat(view, decision.seat) | view.step_for(decision.seat).facts(view.state)

    def _about(self, seat: Seat | None, now: dict[str, int], table: dict[str, int]) -> Facts:
        name = "" if seat is None else self.sentences.names[seat]
        return {"name": name, "seat": seat, "now": now, "table": table, "content": self.match.edition.content}

    def _about_event(self, event: Event) -> Facts:
        facts = self._about(event.seat, event.after.figures_of(event.seat), event.after.table_figures)
        facts |= {"dice": event.chance, "roll": sum(event.chance), **event.facts}
        if "reader" in facts:
            count = len(self.sentences.names)
            onward = ((facts["reader"] + step) % count for step in range(count))
            facts["reader"] = next(filter(self.can_read, onward), None)
        return facts

    def _about_seat(self, view: Match, seat: Seat) -> Facts:
        return self._about(seat, view.state.figures(seat), view.state.table_figures())

    def _offer(
        self, view: Match, decision: Decision, asked: Facts, option: Option, amount: int | None
    ) -> Offer:
        words = self.words.option(decision.ask, option.kind)
        if amount is None:
            amount = option.first_amount
        own = {"value": option.value, **view.step_for(decision.seat).effect(view.state, option, amount)}
        facts = asked | ({"amount": amount} if option.amount else {}) | own
        if "landing" in own:
            facts["there"] = self._space(view.state.places()[own["landing"]])
        rows = self._rows(words.rows, facts)
        heard = (
            self._spoken(words.label, facts),
            self._spoken(words.detail, facts),
            *(row.said for row in rows),
        )
        return Offer(
            option=option,
            label=self._shown(words.label, facts),
            detail=self._shown(words.detail, facts),
            said=self._spoken(words.said, facts) or in_a_row(*heard),
            why=self._shown(words.why, facts),
            hint=self._shown(words.hint, facts),
            icon=self._shown(words.icon, facts),
            rows=rows,
            reason=self._shown(self.words.reasons[option.blocked], facts) if option.blocked else "",
            amount=amount,
            amount_text=self._shown(words.unit, facts) if option.amount else "",
            amount_said=self._spoken(words.unit, facts) if option.amount else "",
            data=_data(own),
        )

    def _rows(self, rows: Iterable[RowWords], facts: Facts) -> tuple[Row, ...]:
        return tuple(row for words in rows if (row := self._row(words, facts)))

    def _row(self, words: RowWords, facts: Facts, line: Line | None = None) -> Row | None:
        if not self.sentences.has_all(words.label + words.value, facts):
            return None
        label, value, why, icon, section = (
            self._shown(text, facts)
            for text in (words.label, words.value, words.why, words.icon, words.section)
        )
        said = self._spoken(words.said or (f"{words.label}: {words.value}" if value else words.label), facts)
        row = Row(label, value, said, why, icon, section, words.strong)
        if line is None:
            return row
        return structs.replace(
            row, id=f"{line.key}:{line.id}", gauge=line.gauge, amount=line.facts.get("amount")
        )
