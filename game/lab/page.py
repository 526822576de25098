"""A trial's report as one web page. Each chart is a table too, so a screen reader gets all of it."""

from collections import Counter
from html import escape

from babel import Locale

from game.core.rulebook import Edition
from game.lab.findings import Finding, findings, headline, length
from game.lab.tally import Rate, Summary
from language import number, tr, trc
from language.current import language

MOST_BANDS = 12

STYLE = """
:root { color-scheme: light dark; --bar: #3d8fd1; }
body { font: 1.05rem/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; text-align: left; border-bottom: 1px solid #8884; }
tbody th { font-weight: normal; }
svg { display: block; width: 100%; height: 1.5rem; overflow: visible; }
rect { fill: var(--bar); }
line { stroke: currentColor; stroke-width: 2; }
.fair { stroke-dasharray: 3 3; stroke-width: 1; }
"""


def as_page(edition: Edition, summary: Summary) -> str:
    title = escape(tr("Balance report: {game}", game=edition.words.name))
    key = tr("The line across the end of a bar is its 95% interval. A dashed line marks a fair share.")
    code = Locale.parse(language().locale).language
    charts = [*findings(edition, summary), _lengths(summary)] if summary.matches else []
    return "\n".join(
        [
            f'<!doctype html><html lang="{code}"><head><meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{title}</title><style>{STYLE}</style></head><body><h1>{title}</h1>",
            f"<p>{escape(headline(edition, summary))} {escape(length(summary))}</p>",
            f"<p>{escape(key)}</p>",
            *(_chart(finding, summary.matches) for finding in charts),
            "</body></html>\n",
        ]
    )


def _lengths(summary: Summary) -> Finding:
    least, most = summary.rounds.least, summary.rounds.most
    width = (most - least) // MOST_BANDS + 1
    bands: Counter[int] = Counter()
    for rounds, count in summary.lengths.items():
        bands[rounds - (rounds - least) % width] += count
    rows = [
        (
            tr("{least} to {most}", least=start, most=start + width - 1) if width > 1 else number(start),
            bands[start],
        )
        for start in range(least, most + 1, width)
    ]
    return Finding(tr("Rounds a match"), rows)


def _chart(finding: Finding, matches: int) -> str:
    rates = [Rate.of(count, matches) for _, count in finding.rows]
    full = max(finding.fair or 0, *(rate.high for rate in rates))
    fair = ""
    if finding.fair:
        fair = f'<line class="fair" x1="{finding.fair / full:.1%}" x2="{finding.fair / full:.1%}" y2="100%"/>'
    rows = "\n".join(
        f'<tr><th scope="row">{escape(label)}</th><td>{number(count)}</td><td>{escape(str(rate))}</td>'
        f'<td aria-hidden="true"><svg><rect y="15%" height="70%" width="{rate.share / full:.1%}"/>'
        f'<line x1="{rate.low / full:.1%}" x2="{rate.high / full:.1%}" y1="50%" y2="50%"/>'
        f"{fair}</svg></td></tr>"
        for (label, count), rate in zip(finding.rows, rates, strict=True)
    )
    played, share = escape(trc("column", "Matches")), escape(trc("column", "Share"))
    return (
        f'<h2>{escape(finding.title)}</h2><table><thead><tr><td style="width:26%"></td>'
        f'<th scope="col" style="width:10%">{played}</th><th scope="col" style="width:25%">{share}</th>'
        f'<td aria-hidden="true"></td></tr></thead><tbody>\n{rows}\n</tbody></table>'
    )
