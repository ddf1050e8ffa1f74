"""The options that change how answer validation is done."""

import argparse
from dataclasses import replace

from broadly.comparison import Settings
from broadly.errors import InputError
from broadly.evaluation.examples import comparisons
from broadly.files import PairFile
from broadly.validation.thresholds import Thresholds
from broadly.validation.validator import NEEDS_LANGUAGE, Validator


def add_validation_options(parser: argparse.ArgumentParser, *, for_files: bool) -> None:
    group = parser.add_argument_group("answer validation")
    group.add_argument("--thresholds", metavar="FILE", help="thresholds saved by `broadly train`")
    if for_files:
        group.add_argument(
            "--space",
            choices=("language", "file"),
            type=str.lower,
            help="the LSI space: the language's (default), or one built from the file's own T sentences",
        )


def with_validation(settings: Settings, args: argparse.Namespace, file: PairFile | None = None) -> Settings:
    thresholds = Thresholds.open(args.thresholds) if args.thresholds else None
    if file is not None and args.space == "file":
        texts = (pair.text for pair in comparisons(file, settings))
        return replace(settings, validator=Validator.of_texts(texts, settings.language, thresholds))
    if thresholds is None:
        return settings
    shipped = Validator.of(settings.language)
    if shipped is None:
        raise InputError(NEEDS_LANGUAGE)
    return replace(settings, validator=replace(shipped, thresholds=thresholds))
