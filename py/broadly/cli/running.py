"""Run a command, and turn its errors into one line for the user."""

import argparse
import io
import os
import sys
from pathlib import Path

from broadly.cli.inputs import refuse_printing_into_an_input
from broadly.cli.terminal import printable
from broadly.errors import BroadlyError


def prepare_streams() -> None:
    # Python has None for a stream that the shell closed.
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe would otherwise get a code page that lacks most languages' letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def run(args: argparse.Namespace) -> int:
    try:
        refuse_printing_into_an_input(args)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (BroadlyError, OSError) as error:
        # A message may quote a file's name or content.
        print(*map(printable, f"broadly: {error}".split("\n")), sep="\n", file=sys.stderr)
        return 1
    except MemoryError:
        print("broadly: This needs more memory than the machine has free.", file=sys.stderr)
        return 1
    return 0
