"""The command's entry. It imports next to nothing, so that Ctrl-C is quiet from the first moment."""

import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        with _leaving_on_interrupt():
            from broadly.cli.parsing import parse
            from broadly.cli.running import prepare_streams, run

            prepare_streams()
            args = parse(sys.argv[1:] if argv is None else argv)
        return run(args)
    except KeyboardInterrupt:
        return INTERRUPTED


@contextmanager
def _leaving_on_interrupt() -> Iterator[None]:
    """NumPy, while it loads, reports a KeyboardInterrupt as a broken installation."""
    is_ours = threading.current_thread() is threading.main_thread()
    if not is_ours or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
