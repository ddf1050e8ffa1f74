"""Grade a class's hand-ins, or merge several people's labels into one corpus.

With --set, grades each hand-in against the set's key and writes a gradebook. Otherwise checks each person
against the gold pairs, takes the majority of those who pass, reports their agreement, and writes a file that
`broadly evaluate` reads.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from broadly.cli.file_options import add_file_options, read_file
from broadly.cli.gradebook_text import describe_gradebook
from broadly.cli.inputs import is_same_file
from broadly.cli.output import whole_file
from broadly.cli.terminal import columns, counted, print_notes, printable
from broadly.comparison import Settings
from broadly.errors import InputError
from broadly.exercises import grading, hand_ins
from broadly.exercises.corpus import COLUMNS, as_csv, as_json_lines, report_json, tally
from broadly.exercises.judgements import Judgements, judgements_in
from broadly.exercises.machines import Machine, aiss_choice, residual_choice, with_aiss_keys
from broadly.exercises.merging import MIN_GOLD_ACCURACY, Corpus, LabellerAgreement, LabellerStanding, merge
from broadly.exercises.opening import saved_set, text_of
from broadly.exercises.sets import Exercise
from broadly.files.notes import listed
from broadly.files.source import MAX_BYTES, FileSource
from broadly.files.spreadsheet import csv_header

WRITERS = {".csv": as_csv, ".jsonl": as_json_lines}
LONGEST_LINE = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="each person's labels or hand-in")
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="FILE",
        help="the corpus (.csv or .jsonl) or gradebook (.csv)",
    )
    parser.add_argument("--set", metavar="FILE", help="the saved set that the hand-ins answer")
    parser.add_argument(
        "--as-corpus", action="store_true", help="with --set: merge the hand-ins' labels instead of grading"
    )
    parser.add_argument("--table", metavar="FILE", help="with --set: your own table, if the site has one")
    parser.add_argument("--gold", metavar="FILE", help="pairs whose right labels are known")
    parser.add_argument(
        "--min-gold-accuracy",
        type=float,
        default=MIN_GOLD_ACCURACY,
        metavar="SHARE",
        help="the share of gold pairs that a person must get right (default: %(default)s)",
    )
    parser.add_argument(
        "--min-votes", type=int, default=1, metavar="N", help="votes that a pair needs (default: %(default)s)"
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    if not args.set and (args.as_corpus or args.table):
        raise InputError("--as-corpus and --table are for hand-ins. Name their set with --set.")
    if args.set and args.gold:
        raise InputError("A set's keys are its gold pairs, so --gold does not go with --set.")
    (write_gradebook if args.set and not args.as_corpus else write_corpus)(args)


def write_gradebook(args: argparse.Namespace) -> None:
    if Path(args.output).suffix.lower() != ".csv":
        raise InputError("The gradebook's name must end in .csv.")
    exercise = read_set(args.set)
    settings = Settings.choose(exercise.lang, args.table, exercise.measure, exercise.terms)
    machines: dict[Machine, grading.Answers] = {
        "aiss": [aiss_choice(question, settings) for question in exercise.questions],
        "residual": [residual_choice(question, settings) for question in exercise.questions],
    }
    book = grading.grade(with_aiss_keys(exercise, settings), read_hand_ins(args), machines=machines)
    content = book.to_csv().encode(errors="replace")
    # The teacher may have marked written answers in the last one, so no other gradebook is replaced.
    with whole_file(
        args, "an unchanged gradebook of these hand-ins", lambda old: old.read_bytes() == content
    ) as out:
        out.write(content)
    wrote = f"Wrote {printable(args.output)}: {counted(len(book.rows), 'hand-in')}."
    print(json.dumps(book.to_json()) if args.json else f"{describe_gradebook(book)}\n{wrote}")


def write_corpus(args: argparse.Namespace) -> None:
    write = WRITERS.get(Path(args.output).suffix.lower())
    if write is None:
        raise InputError(f"The output's name must end in {' or '.join(WRITERS)}.")
    refuse_repeats(args.files)
    with whole_file(args, "a merged corpus", holds_a_corpus) as output:
        people, gold = labels_of_hand_ins(args) if args.set else labels_of_files(args)
        corpus = merge(people, gold, min_gold_accuracy=args.min_gold_accuracy, min_votes=args.min_votes)
        output.write(write(corpus).encode())
    print_notes(
        [*files_left_out([*args.files, *filter(None, [args.gold])]), *describe_unmatched_gold(corpus)]
    )
    print(json.dumps(report_json(corpus)) if args.json else report(corpus, args.output))


def labels_of_files(args: argparse.Namespace) -> tuple[list[Judgements], Judgements | None]:
    for path in filter(Path.is_file, map(Path, args.files)):
        with FileSource.of(path, None, MAX_BYTES).open_bytes() as stream:
            if hand_ins.OPENING.search(stream.read(LONGEST_LINE)):
                raise InputError(f"{path} is a hand-in. Name the set that it answers with --set.")
    people = [judgements_in(read_file(path, args)) for path in args.files]
    return people, judgements_in(read_file(args.gold, args)) if args.gold else None


def labels_of_hand_ins(args: argparse.Namespace) -> tuple[list[Judgements], Judgements | None]:
    book = grading.grade(read_set(args.set), read_hand_ins(args))
    print_notes(f"{row.source}: {row.problem.message}" for row in book.rows if row.problem)
    return book.judgements()


def read_set(path: str) -> Exercise:
    exercise = saved_set(text_of(content_of(path), path), path)
    if exercise is None:
        raise InputError(
            f"{path} is not a saved set. In the page, open it under Set an exercise, and save it."
        )
    exercise.check()
    return exercise


def read_hand_ins(args: argparse.Namespace) -> list[hand_ins.HandIn]:
    """A pattern such as *.json takes in the set as well."""
    paths = [path for path in args.files if not is_same_file(Path(args.set).stat(), path)]
    return [each for path in paths for each in hand_ins.hand_ins_in(content_of(path), path)]


def content_of(path: str) -> bytes:
    with FileSource.of(path, None, hand_ins.MAX_BYTES).open_bytes() as stream:
        return stream.read()


def refuse_repeats(paths: list[str]) -> None:
    for first, second in combinations(paths, 2):
        if Path(first).exists() and is_same_file(Path(first).stat(), second):
            raise InputError(
                f"A file is named twice, as {first} and {second}, and its labels would count as two people's."
            )


def files_left_out(paths: list[str]) -> Iterator[str]:
    """The pattern labels-*.json misses the file of someone who gave no name."""
    given = [Path(path) for path in paths]
    for folder in sorted({path.parent for path in given if path.match("labels*.json")}):
        for saved in sorted(folder.glob("labels*.json")):
            if saved.is_file() and not any(is_same_file(saved.stat(), path) for path in given):
                yield f"{saved} lies beside the files that were merged, but was not among them."


def describe_unmatched_gold(corpus: Corpus) -> Iterator[str]:
    if unmatched := corpus.unmatched_gold:
        yield (
            f"{counted(len(unmatched), 'gold pair')} matched no pair in anyone's file, and checked nobody "
            f"(by id: {listed(unmatched)}). Both sentences must be the same, letter for letter."
        )


def holds_a_corpus(path: Path) -> bool:
    """As this command writes one: a sheet that someone went on working in has other columns or quoting."""
    with path.open(encoding="utf-8", errors="replace") as file:
        first = file.readline(LONGEST_LINE)
    try:
        return first == csv_header(COLUMNS) or list(json.loads(first)) == COLUMNS
    except (ValueError, TypeError, RecursionError):
        return False


def report(corpus: Corpus, output: str) -> str:
    people = columns(
        [("Labeller", "Labelled", "Gold right", ""), *map(describe_person, corpus.people)], "<>><"
    )
    labels = ", ".join(f"{count:,} {label}" for label, count in tally(corpus).items())
    return f"{people}\n\n{describe_agreement(corpus.agreement)}\nWrote {printable(output)}: {labels}."


def describe_person(person: LabellerStanding) -> tuple[str, ...]:
    gold = f"{person.gold_right} of {person.gold_labelled}" if person.gold_labelled else "-"
    reason = "too many gold pairs wrong" if person.gold_labelled else "labelled no gold pair"
    return (
        printable(person.labeller),
        f"{person.labelled:,}",
        gold,
        "" if person.trusted else f"set aside: {reason}",
    )


def describe_agreement(agreement: LabellerAgreement) -> str:
    if not agreement.pairs:
        return "LabellerAgreement: unknown, since no pair other than the gold ones has two votes."
    kappa = (
        "undefined, since only one label was used" if agreement.kappa is None else f"{agreement.kappa:.2f}"
    )
    pairs = counted(agreement.pairs, "pair")
    return f"LabellerAgreement on {pairs}: {agreement.observed:.2f}; Fleiss' kappa {kappa}."
