"""Parse the command line, run the command, and turn errors into one line for the user."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from broadly.cli import commands
from broadly.cli.terminal import printable
from broadly.errors import BroadlyError
from broadly.version import __version__


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="broadly", description="Which of two sentences is the more general, and why."
    )
    parser.add_argument("--version", action="version", version=f"broadly {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}")
        description = command.__doc__ or ""
        subparser = subparsers.add_parser(
            module.name, help=description.split("\n")[0], description=description
        )
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows a pipe would otherwise get a code page that lacks most languages' letters.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = build_parser().parse_args(argv)
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (BroadlyError, OSError) as error:
        # A message may quote a file's name or content.
        print(*map(printable, f"broadly: {error}".split("\n")), sep="\n", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
