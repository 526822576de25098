"""The files that a command holds open: the data folder, the log and the transcript."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from typing import TextIO

from game.records.log import LogWriter
from game.records.retry import retried
from game.records.store import Store
from language import tr
from scenes.cli.arguments import Arguments, UsageError


@dataclass
class Files:
    store: Store
    log: LogWriter | None
    transcript: TextIO | None


@contextmanager
def open_files(args: Arguments) -> Iterator[Files]:
    with ExitStack() as stack:
        store = Store(args.data_dir)
        log = stack.enter_context(closing(LogWriter(args.log, store.notice))) if args.log else None
        try:
            path = args.transcript
            transcript = retried(lambda: path.open("a", encoding="utf-8", buffering=1)) if path else None
        except OSError as fault:
            message = tr("Cannot write the transcript {file}: {cause}.", file=path, cause=fault.strerror)
            raise UsageError(message) from fault
        try:
            yield Files(store, log, transcript)
        except Exception:
            with suppress(Exception):
                args.saved_at_error = store.has_saved()
            raise
        finally:
            store.close()
            for notice in store.notices():
                print(f"windfall: {notice}", file=sys.stderr)
            if transcript:
                with suppress(OSError):
                    transcript.close()
