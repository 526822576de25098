"""Makes standard input and output behave alike on every system."""

import errno
import io
import os
import sys
from contextlib import suppress


def use_unicode() -> None:
    """Files and pipes get UTF-8, where Windows would use a code page that lacks most letters."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            with suppress(io.UnsupportedOperation):
                # A name with an accent must not stop a terminal that has no such letter.
                stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")


def is_closed_pipe(error: BaseException) -> bool:
    """Windows calls a closed pipe an invalid argument, as it does much else. Writing again tells which."""
    if isinstance(error, OSError) and error.errno == errno.EINVAL:
        try:
            print(flush=True)
            print(file=sys.stderr, flush=True)
        except OSError:
            return True
    return isinstance(error, BrokenPipeError)
