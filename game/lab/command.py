"""`windfall simulate`: plays many matches among computers, and says how they went."""

import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import BinaryIO

import msgspec
from tqdm import tqdm

from game.core.match import BadSetup
from game.core.rulebook import Edition
from game.core.setup import Setup
from game.lab.findings import as_text
from game.lab.page import as_page
from game.lab.tally import Tally
from game.lab.trial import Trial
from game.lab.workers import WorkerLost, in_order
from game.records.retry import retried
from language import tr, trc

FAILED, MISTAKE, INTERRUPTED = 1, 2, 130
MOST_JOBS = 64


def simulate_command(
    edition: Edition,
    setup: Setup,
    matches: int,
    jobs: int | None,
    seed: int,
    as_json: bool,
    log: Path | None,
    report: Path | None,
) -> int:
    """Returns the exit status. With no `jobs` it uses every core."""
    trial = Trial(edition, setup, seed, logged=log is not None)
    jobs = min(MOST_JOBS, os.cpu_count() or 1) if jobs is None else jobs
    with ExitStack() as files:
        try:
            _check(trial, matches, jobs, log, report)
            log_file = files.enter_context(retried(lambda: log.open("ab", buffering=0))) if log else None
            if report:
                # A bad path is better found now than after the last match.
                retried(lambda: report.open("a")).close()
        except BadSetup as mistake:
            return _complain(str(mistake), MISTAKE)
        except OSError as fault:
            return _complain(
                tr("Cannot write to {path}: {reason}.", path=fault.filename, reason=fault.strerror), MISTAKE
            )
        tally = Tally(trial, matches)
        status = _play(tally, jobs, log_file)
    summary = tally.summary()
    print(msgspec.json.encode(summary).decode() if as_json else as_text(edition, summary))
    if report:
        try:
            retried(lambda: report.write_text(as_page(edition, summary), "utf-8"))
        except OSError as fault:
            return _complain(
                tr("Cannot write to {path}: {reason}.", path=report, reason=fault.strerror), FAILED
            )
    return status


def _check(trial: Trial, matches: int, jobs: int, log: Path | None, report: Path | None) -> None:
    if matches < 1:
        raise BadSetup(tr("--matches must be at least 1, not {matches}.", matches=str(matches)))
    if not 1 <= jobs <= MOST_JOBS:
        raise BadSetup(tr("--jobs must be from 1 to {most}, not {jobs}.", most=MOST_JOBS, jobs=str(jobs)))
    if log and report and log.resolve() == report.resolve():
        raise BadSetup(tr("--log and --report need a file each, or the report would replace the log."))
    for player in trial.setup.players:
        if player.is_human:
            raise BadSetup(
                tr(
                    "Only computers play in a simulation, so {name} cannot. "
                    "Use cpu:easy, cpu:normal, cpu:hard or cpu:random.",
                    name=player.name,
                )
            )
    trial.deal(0)


def _play(tally: Tally, jobs: int, log: BinaryIO | None) -> int:
    try:
        with (
            closing(in_order(tally.trial.play, tally.asked, jobs)) as outcomes,
            tqdm(
                total=tally.asked, unit=" " + trc("unit of a rate", "matches"), leave=False, disable=None
            ) as bar,
        ):
            for outcome in outcomes:
                unwritten = outcome.log
                while log and unwritten:
                    unwritten = unwritten[log.write(unwritten) :]
                tally.add(outcome)
                bar.update()
    except KeyboardInterrupt:
        return _complain(
            tr("Stopped early. The figures are for the matches that were finished."), INTERRUPTED
        )
    except WorkerLost as fault:
        return _complain(str(fault), FAILED)
    except OSError as fault:
        return _complain(tr("The simulation had to stop: {reason}.", reason=fault.strerror), FAILED)
    return 0


def _complain(message: str, status: int) -> int:
    print(f"windfall: {message}", file=sys.stderr)
    return status
