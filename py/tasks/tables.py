"""Rebuild the shipped data of some or all languages from pinned, checksummed packages."""

import argparse

from broadly.language import DATA
from recipes.languages import RECIPES


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python build.py tables", description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANG", help=f"of {', '.join(RECIPES)}; default: all")
    codes = parser.parse_args(argv).languages or list(RECIPES)
    if unknown := sorted(set(codes) - set(RECIPES)):
        parser.error(f"there is no recipe for {', '.join(unknown)}")
    for code in codes:
        (DATA / code / "table.bin").write_bytes(RECIPES[code].table())
