"""A report as one web page, with a new sheet of paper for each player. It is a tree, so names stay text."""

from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from babel import Locale

from game.records.match_report.contents import MatchReport, PlayerReport
from game.records.match_report.table import figures
from language import number, tr, trc
from language.current import language

_STYLE = """
body { font: 11pt/1.35 system-ui, sans-serif; color: #1b1f3a; background: #fff; max-width: 58rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { border-bottom: 3px solid #f9ae3e; }
h2, h3 { break-after: avoid; margin-bottom: .4em; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .4rem; text-align: left; vertical-align: top; border-bottom: 1px solid #d5d7e3; }
caption, thead th { text-align: left; font-weight: bold; background: #eef0f8; padding: .2rem .4rem; }
thead th { white-space: nowrap; }
tr, svg, .sheet table { break-inside: avoid; }
.sheet { display: grid; grid-template-columns: 1fr 1fr; gap: .8rem 1.5rem; align-items: start; }
.sheet th { font-weight: normal; }
.sheet td { text-align: right; overflow-wrap: normal; }
p { margin: .3em 0; }
.sheet .strong * { font-weight: bold; }
.decisions { font-size: 9.5pt; }
svg { width: 100%; font-size: 13px; }
polyline { fill: none; stroke: #9a9db3; stroke-width: 1.5; stroke-dasharray: 4 3; }
polyline.own { stroke: #1b4fc4; stroke-width: 3; stroke-dasharray: none; }
line { stroke: #d5d7e3; }
@page { margin: 15mm; }
@media print { body { margin: 0; } section + section { break-before: page; } }
"""
# The four parts of a game card, and its bottom line.
_CARD_PARTS = 5
# The chart's plot, inside a picture of 800 by 220.
_LEFT, _TOP, _WIDTH, _HEIGHT = 130, 12, 635, 176


def as_page(report: MatchReport) -> bytes:
    page = Element("html", lang=Locale.parse(language().locale).language)
    head, body = _add(page, "head"), _add(page, "body")
    _add(head, "meta", charset="utf-8")
    _add(head, "meta", name="viewport", content="width=device-width, initial-scale=1")
    _add(head, "title", report.title)
    _add(head, "style", _STYLE)
    _add(body, "h1", report.title)
    for note in report.notes:
        _add(body, "p", note)
    for player in report.players:
        _add_player(_add(body, "section"), report, player)
    return f"<!doctype html>{tostring(page, 'unicode', method='html')}\n".encode(errors="replace")


def _add(parent: Element, tag: str, text: str = "", kind: str = "", **attributes: str) -> Element:
    child = SubElement(parent, tag, attributes | ({"class": kind} if kind else {}))
    child.text = text
    return child


def _add_player(section: Element, report: MatchReport, player: PlayerReport) -> None:
    _add(section, "h2", player.name)
    if player.place:
        _add(section, "p", tr("Place {place} of {count}.", place=player.place, count=len(report.players)))
    for label, right, asked in player.scores:
        _add(section, "p", tr("{label}: {right} of {asked}.", label=label, right=right, asked=asked))
    _add(section, "h3", tr("Final sheet"))
    _add_sheet(_add(section, "div", kind="sheet"), player)
    _add(section, "h3", tr("Chart"))
    _add_chart(section, report, player)
    if player.debrief:
        _add(section, "h3", tr("Debrief"))
        points = _add(section, "ul")
        for line in player.debrief:
            _add(points, "li", line)
    _add(section, "h3", tr("Decisions"))
    if player.decisions:
        _add_decisions(_add(section, "table", kind="decisions"), player)
    else:
        _add(section, "p", tr("None had more than one answer."))


def _add_sheet(grid: Element, player: PlayerReport) -> None:
    parts = [(part, list(rows)) for part, rows in groupby(player.sheet, lambda row: row.section)]
    # The summary goes last, so that income lies beside expenses and assets beside liabilities.
    for part, rows in (*parts[-_CARD_PARTS:], *parts[:-_CARD_PARTS]):
        table = _add(grid, "table")
        if part:
            _add(table, "caption", part)
        for row in rows:
            line = _add(table, "tr", kind="strong" if row.strong else "")
            _add(line, "th", row.label, scope="row")
            _add(line, "td", row.value)


def _add_decisions(table: Element, player: PlayerReport) -> None:
    heads = _add(_add(table, "thead"), "tr")
    for head in (tr("Round"), tr("Question"), tr("Answer"), tr("Figures")):
        _add(heads, "th", head, scope="col")
    for each in player.decisions:
        line = _add(table, "tr")
        for cell in (number(each.round), each.question, each.answer, figures(each.rows)):
            _add(line, "td", cell)


def _add_chart(section: Element, report: MatchReport, player: PlayerReport) -> None:
    every = [fortune for each in report.players for fortune in each.fortunes]
    least, most, steps = min(0, *every), max(1, *every), max(1, len(report.rounds) - 1)

    def height(fortune: int) -> int:
        return _TOP + (most - fortune) * _HEIGHT // (most - least)

    def points(fortunes: list[int]) -> Iterator[str]:
        return (f"{_LEFT + step * _WIDTH // steps},{height(each)}" for step, each in enumerate(fortunes))

    told = tr(
        "From {first} to {last}, and at best {best}. Rivals are the dashed lines.",
        first=report.fortune(player.fortunes[0]),
        last=report.fortune(player.fortunes[-1]),
        best=report.fortune(max(player.fortunes)),
    )
    chart = _add(section, "svg", viewBox="0 0 800 220", role="img")
    _add(chart, "title", told)
    for level in (least, (least + most) // 2, most):
        y = str(height(level))
        _add(chart, "line", x1=str(_LEFT), x2=str(_LEFT + _WIDTH), y1=y, y2=y)
        _add(chart, "text", report.fortune(level), x=str(_LEFT - 8), y=y, dy="4").set("text-anchor", "end")
    for step in range(0, len(report.rounds), steps // 7 + 1):
        label = (
            tr("Round {round}", round=report.rounds[step]) if step else trc("before the first round", "Start")
        )
        _add(chart, "text", label, x=str(_LEFT + step * _WIDTH // steps), y="210").set(
            "text-anchor", "middle"
        )
    for each in sorted(report.players, key=lambda each: each is player):
        _add(chart, "polyline", kind="own" if each is player else "", points=" ".join(points(each.fortunes)))
    _add(section, "p", told)
