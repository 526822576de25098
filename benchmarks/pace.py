"""How long turns, matches and cups take, and how long the board is dimmed, with a model of a player.

All is at normal pace, by the game's own clock.
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from game import catalog
from game.arcade.minds import TYPICAL
from game.bots.players import decide
from game.core.match import Match
from game.core.setup import Setup
from game.party.cup import ARCADE_LENGTHS, LENGTHS, Cup
from game.records.log import Choice
from scenes.app.loop import STEP
from scenes.input.seating import Seating
from scenes.match.arcade.briefing import Briefing
from scenes.match.arcade.heats import Playing
from scenes.match.overlays.results import Results
from scenes.match.overlays.telling import Telling
from scenes.match.overlays.thinking import Thinking
from scenes.match.overlays.together.at_once import AtOnce
from scenes.match.scene import MatchScene
from scenes.party.standings import Trophy, open_round
from scenes.ui.frames import Frame
from tests.arcade_couch import Hands
from tests.couch import Couch, players
from tests.pads import VirtualPad

# The model: the seconds that a person takes over each kind of screen. They never hurry an animation.
ROLL, CHOICE, CARD, BRIEFING, STANDINGS = 1.5, 4.0, 4.0, 6.0, 8.0
PEOPLE = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
SEATS, ROUNDS, MATCHES = 4, 8, 40
# The greatest share of a match for which the board may be dimmed, and the tables at which that is measured.
MOST_DIMMED = 0.25
LEAST_PLAYING = 0.5
TABLES = {"No people": "cpu,cpu,cpu,cpu", "Two people": "Ann,Bo,cpu,cpu", "Four people": "Ann,Bo,Cy,Di"}
# The turns are over once one of these rules is told.
_CLOSING = re.compile(r"\w+\.(time|end\.\w+|winner)|startup\.sale|midlife\.tally")


@contextmanager
def couch() -> Iterator[Couch]:
    with (
        TemporaryDirectory() as folder,
        closing(Couch(Path(folder), instant=False, pad=False, lessons=False)) as sofa,
    ):
        yield sofa


def play(
    sofa: Couch,
    done: Callable[[], bool],
    spent: Callable[[float, int], None] = lambda *_: None,
    to_win: bool = False,
) -> None:
    """`spent` is told each stretch of seconds, and the presses in it.

    People take every default, or with `to_win` choose as the normal computer does.
    """
    hands = Hands(sofa, [None] * len(PEOPLE))
    while not done():
        began, top, presses = sofa.app.time, sofa.top, 0
        # A break or a duel lies over the board game.
        table = sofa.app.ground if isinstance(sofa.app.ground, MatchScene) else sofa.table
        if isinstance(top, Playing):
            hands.skills = [TYPICAL] * len(top.heat.seats)
            hands.step()
        elif isinstance(top, Briefing):
            sofa.wait(BRIEFING)
            top.ready.update(table.match.state.seats)
            sofa.play_until(lambda top=top: sofa.top is not top)
        elif top is table or (top.moving and isinstance(top, Telling | Thinking | Results | AtOnce)):
            sofa.wait()
        else:
            # Those who choose at once also think at once.
            if not (to_win and isinstance(top, AtOnce) and any(map(table.is_human, table.match.ready))):
                sofa.wait(_thought(sofa, table.match))
            if to_win and sofa.asked:
                table.live.submit(decide(table.match, "cpu:normal"))
            elif sofa.app.inputs.pads.devices:
                # On whichever pad it waits for.
                sofa.top.confirm()
            else:
                sofa.tap()
            presses = 1
        spent(sofa.app.time - began, presses)


def _thought(sofa: Couch, match: Match) -> float:
    if sofa.asked:
        real = [option for option in match.pending.options if not (option.free or option.blocked)]
        return CHOICE if len(real) > 1 else ROLL
    return STANDINGS if match.decision is None and not isinstance(sofa.top, Telling) else CARD


class Timing(NamedTuple):
    turn: float
    presses: float
    # Each seat's share of the final count, and of all that is not a turn, the count included.
    count: float
    rest: float


def time_match(game: str, seats: str, seed: int, whole: bool) -> Timing:
    in_turns, in_count, presses, turns = 0.0, 0.0, 0, set()
    with couch() as sofa:
        has_turns = game in catalog.GAMES
        rounds, choices = (ROUNDS, {"quick": "on"}) if has_turns and not whole else (None, {})
        sofa.open_match(game, seats, seed, rounds=rounds, first=0, choices=choices)
        table = sofa.table

        def spent(seconds: float, pressed: int) -> None:
            nonlocal in_turns, in_count, presses
            now, top = table.playback.tableau.table_looks, sofa.top
            if isinstance(top, Results) or not has_turns:
                return
            if in_count or (isinstance(top, Telling) and _CLOSING.fullmatch(top.report.rule)):
                in_count += seconds
            elif now["round"]:
                in_turns, presses = in_turns + seconds, presses + pressed
                turns.add((now["round"], now["turn"]))

        play(sofa, lambda: isinstance(sofa.top, Results) and sofa.top.complete, spent, whole)
        taken, rest = max(1, len(turns)), sofa.app.time + 2 * STANDINGS - in_turns
        return Timing(in_turns / taken, presses / taken, in_count / SEATS, rest / SEATS)


def mean_timing(game: str, seats: Sequence[str], seeds: range, whole: bool) -> Timing:
    timings = [time_match(game, ",".join(seats), seed, whole) for seed in seeds]
    return Timing(*map(mean, zip(*timings, strict=True)))


def dimmed_share(sofa: Couch, done: Callable[[], bool]) -> float:
    """Plays on, and counts each step in which the board is dimmed at all, or a full scene has its place."""
    app, view, dimmed = sofa.app, sofa.table.view, 0
    began, step = app.time, app.step

    def counted_step(dt: float) -> None:
        nonlocal dimmed
        step(dt)
        dimmed += app.top.frame is not Frame.DOCK or view.dimming.depth > 0

    with patch.object(app, "step", counted_step):
        play(sofa, done, to_win=True)
    return dimmed * STEP / (app.time - began)


def dimmed_in_match(game: str, seats: str, seed: int, with_pads: bool) -> float:
    """From the first question to the end of the final count."""
    with couch() as sofa:
        people = [seat for seat, player in enumerate(players(seats)) if player.is_human and with_pads]
        pads = [VirtualPad() for _ in people]
        sofa.open_title()
        devices = dict(zip(people, sofa.app.inputs.pads.devices, strict=True)) if pads else None
        sofa.open_match(game, seats, seed, devices, first=0)
        return dimmed_share(sofa, lambda: isinstance(sofa.top, Results))


def print_dimming(games: Sequence[str], seeds: range, with_pads: bool) -> bool:
    """Returns whether any is over the budget."""
    print(f"{'Board dimmed':18}" + "".join(f"{table:>13}" for table in TABLES))
    most = 0.0
    for game in games:
        shares = [
            mean(dimmed_in_match(game, seats, seed, with_pads) for seed in seeds) for seats in TABLES.values()
        ]
        most = max(most, *shares)
        print(f"{game:18}" + "".join(f"{share:13.1%}" for share in shares), flush=True)
    return most > MOST_DIMMED


def usual_rounds(game: str, seats: int) -> int:
    """The mean length of a whole match. No window is needed, so many can be played."""
    lengths = []
    for seed in range(MATCHES):
        match = Match.deal(catalog.edition(game), Setup(players(",".join(["cpu"] * seats))), seed)
        match.advance()
        while match.decision:
            match.answer(match.decision.seat, decide(match, "cpu:normal"))
        lengths.append(match.state.round)
    return round(mean(lengths))


def print_matches(seeds: range) -> None:
    """As the tables of game/records/pace.toml."""
    for game in catalog.GAMES:
        rules = catalog.find(game)
        counts = range(rules.fewest, rules.most + 1)
        print(f"\n[{game}]\nrounds = {{ {', '.join(f'{n} = {usual_rounds(game, n)}' for n in counts)} }}")
        for kind, seats in (("person", PEOPLE[:SEATS]), ("computer", ["cpu"] * SEATS)):
            timing = mean_timing(game, seats, seeds, whole=True)
            print(f"{kind} = {{ turn = {timing.turn:.1f}, rest = {timing.rest:.0f} }}", flush=True)


def time_cup(minutes: int, seats: int, seed: int) -> tuple[float, int]:
    """Minutes taken, and decisions answered."""
    seated = players(",".join(PEOPLE[:seats]))
    with couch() as sofa:
        open_round(sofa.app, Cup.plan(seated, catalog.GAMES, minutes, seed), Seating(seated))
        play(sofa, lambda: isinstance(sofa.top, Trophy))
        return sofa.app.time / 60, sum(isinstance(line, Choice) for line in sofa.log)


def time_arcade_cup(minutes: int, seats: int, seed: int) -> tuple[float, float]:
    """Minutes taken with a pad each, and the share of them in which a press or a choice counts."""
    seated, playing = players(",".join(PEOPLE[:seats])), 0
    with couch() as sofa:
        for _ in seated:
            VirtualPad()
        app, step = sofa.open_title().app, sofa.app.step

        def counted_step(dt: float) -> None:
            nonlocal playing
            step(dt)
            top = app.top
            is_live = isinstance(top, Playing) and top.show.now >= 0 and top.heat.ID in catalog.MINIGAMES
            playing += is_live or isinstance(top, AtOnce)

        open_round(
            app,
            Cup.plan(seated, (), minutes, seed),
            Seating(seated, dict(enumerate(app.inputs.pads.devices))),
        )
        with patch.object(app, "step", counted_step):
            play(sofa, lambda: isinstance(sofa.top, Trophy), to_win=True)
        return app.time / 60, playing * STEP / app.time


def print_arcade_cups(seeds: range) -> bool:
    """Returns whether any overruns, or is played for less than half of its time."""
    print(f"{'Arcade':>6}{'People':>8}{'Minutes':>9}{'Playing':>9}")
    missed = False
    for minutes, seats in product(ARCADE_LENGTHS, (2, 4, 6)):
        taken, share = map(mean, zip(*(time_arcade_cup(minutes, seats, seed) for seed in seeds), strict=True))
        missed |= taken > minutes or share < LEAST_PLAYING
        print(f"{minutes:6}{seats:8}{taken:9.1f}{share:9.1%}", flush=True)
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="how many matches or cups for each row")
    parser.add_argument(
        "--only", choices=("turns", "dimming", "cups", "arcade"), help="print one of the tables"
    )
    parser.add_argument("--game", choices=catalog.GAMES, help="measure the turns and dimming of one game")
    parser.add_argument("--whole", action="store_true", help="time the turns of full matches, not short ones")
    parser.add_argument(
        "--matches", action="store_true", help="print the tables of game/records/pace.toml instead"
    )
    parser.add_argument("--one-keyboard", action="store_true", help="measure dimming without a pad each")
    asked = parser.parse_args()
    seeds, overrun = range(asked.seeds), False
    if asked.matches:
        print_matches(seeds)
        return 0
    if asked.only in (None, "turns"):
        print(f"{'Game':18}{'Computer turn':>15}{'Person turn':>13}{'Presses':>9}", end="")
        print(f"{'Count, computer':>17}{'Count, person':>15}{'Rest, a seat':>14}")
        for game in [asked.game] if asked.game else catalog.GAMES + catalog.PARTY_ROUNDS:
            computer = mean_timing(game, ["cpu"] * SEATS, seeds, asked.whole)
            person = mean_timing(game, PEOPLE[:SEATS], seeds, asked.whole)
            turns = f"{computer.turn:13.1f} s{person.turn:11.1f} s{person.presses:9.1f}"
            counts = f"{computer.count:15.1f} s{person.count:13.1f} s"
            print(f"{game:18}{turns + counts if person.turn else '':69}{person.rest:12.0f} s", flush=True)
    if asked.only in (None, "dimming"):
        overrun |= print_dimming([asked.game] if asked.game else catalog.GAMES, seeds, not asked.one_keyboard)
    if asked.only in (None, "cups"):
        print(f"{'Cup':>6}{'People':>8}{'Decisions':>11}{'Mean':>8}{'Longest':>9}")
        for minutes in LENGTHS:
            for seats in (2, 4, 6):
                taken, decisions = zip(*(time_cup(minutes, seats, seed) for seed in seeds), strict=True)
                overrun |= mean(taken) > minutes
                print(
                    f"{minutes:6}{seats:8}{mean(decisions):11.0f}{mean(taken):8.1f}{max(taken):9.1f}",
                    flush=True,
                )
    if asked.only in (None, "arcade"):
        overrun |= print_arcade_cups(seeds)
    return int(overrun)


if __name__ == "__main__":
    sys.exit(main())
