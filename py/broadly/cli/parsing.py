"""The command line as a command and its arguments. No other command is imported, and none for `--help`."""

import argparse
import ast
import importlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from broadly.version import __version__

COMMANDS = {path.stem: path for path in sorted(Path(__file__).with_name("commands").glob("[a-z]*.py"))}
OPTION = re.compile(r"(?<![\w-])--?[a-z][\w-]*")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """`run` in the result is the command. Exits on a mistake, or after printing help."""
    if not argv or argv[0] not in COMMANDS:
        _overview().parse_args(argv[:1])  # It exits, since there is no command.
    name, *arguments = argv
    command = importlib.import_module(f"broadly.cli.commands.{name}")
    parser = argparse.ArgumentParser(prog=f"broadly {name}", description=command.__doc__)
    command.add_arguments(parser)
    options = {"--help", *OPTION.findall(parser.format_usage())}
    given = parser.parse_args([_as_value(each, options) for each in arguments])
    return argparse.Namespace(run=command.run, **{key: _as_typed(each) for key, each in vars(given).items()})


def _overview() -> argparse.ArgumentParser:
    about = "Which of two sentences is the more general, and why."
    parser = argparse.ArgumentParser(prog="broadly", description=about)
    parser.add_argument("--version", action="version", version=f"broadly {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, path in COMMANDS.items():
        description = ast.get_docstring(ast.parse(path.read_bytes())) or ""
        commands.add_parser(name, help=description.partition("\n")[0])
    return parser


def _as_value(argument: str, options: set[str]) -> str:
    """Behind a space, argparse takes "-he left", or the label in `--label -1=unlabelled`, for no option."""
    is_long = re.match(r"--[\w-]+(=|$)", argument) or f"-{argument}" in options  # or -json, mistyped
    is_short = argument in ("-h", "--") or argument[:2] in options - {"-h"}
    return f" {argument}" if re.match(" *-", argument) and not (is_long or is_short) else argument


def _as_typed(value: Any) -> Any:
    """Without the space that `_as_value` added."""
    if isinstance(value, list | tuple):
        return type(value)(map(_as_typed, value))
    if isinstance(value, str | Path) and re.match(" +-", str(value)):
        return type(value)(str(value)[1:])
    return value
