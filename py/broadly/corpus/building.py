"""A user's files in, a table or a list of units out, in bounded memory whatever they hold."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from broadly.corpus.indexing import MIN_UNIT_FREQUENCY, Progress, index, silent
from broadly.corpus.numbering import NumberedCorpus
from broadly.corpus.reading import CorpusReader
from broadly.corpus.recognising import language_of
from broadly.corpus.sampling import MAX_TOKENS, Sample, draw
from broadly.corpus.senta import Unit, find_units
from broadly.errors import InputError
from broadly.language import load_language
from broadly.tables.container import MAX_FILE_BYTES

SENTA_TOKENS = 3_000_000  # it holds 64 arrays of this length
LARGE_CORPUS = 1_000_000  # tokens; beyond it, the words of a single document are left out by default
WHAT_IT_REVEALS = (
    "A table reveals which words share each line of the corpus, from which short lines can be guessed. "
    "Keep it private if the corpus is."
)
FEW_DOCUMENTS = 10
NO_LANGUAGE = "none"


@dataclass(frozen=True)
class Options:
    # A shipped language, whose clitics and data the table is to use, or NO_LANGUAGE.
    # By default, the one that the corpus is plainly in, if any.
    lang: str | None = None
    field: str | None = None  # of JSON Lines records
    max_tokens: int = MAX_TOKENS
    max_bytes: int = MAX_FILE_BYTES
    seed: int = 0
    min_documents: int | None = None
    min_unit_frequency: int = MIN_UNIT_FREQUENCY

    def __post_init__(self) -> None:
        if not 0 < self.max_tokens <= MAX_TOKENS:
            raise InputError(f"A table counts from 1 to {MAX_TOKENS:,} tokens.")
        if not 0 < self.max_bytes <= MAX_FILE_BYTES:
            raise InputError(f"A table can be at most {MAX_FILE_BYTES // 10**6} MB.")
        if self.min_unit_frequency < 2:
            raise InputError("A unit must occur at least twice.")

    @property
    def language(self) -> str | None:
        return None if self.lang == NO_LANGUAGE else self.lang

    @property
    def clitics(self) -> Collection[str]:
        return load_language(self.language).clitics if self.language else frozenset()


def make_table(
    paths: Sequence[Path], options: Options, progress: Progress = silent
) -> tuple[bytes, list[str]]:
    """The table's file, and notes for the user on anything that was left out or assumed."""
    sample, options, notes = _draw(CorpusReader(paths, options.field, progress), options, options.max_tokens)
    about: dict[str, Any] = {"language": options.language} if options.language else {}
    # Chosen once, so that a smaller sample always makes a smaller table.
    min_documents = options.min_documents or (2 if len(sample.corpus.words) > LARGE_CORPUS else 1)
    while len(table := _table(sample, options, min_documents, about, progress)) > options.max_bytes:
        sample = sample.within(int(len(sample.corpus.words) * 0.95 * options.max_bytes / len(table)))
        _require_documents(sample, f"a table of {options.max_bytes:,} bytes")
    return table, [*notes, *_sampling_note(sample, options), *_advice(sample.corpus)]


def list_units(
    paths: Sequence[Path], options: Options, *, gapped: bool, progress: Progress = silent
) -> tuple[list[Unit], list[str]]:
    """SENTA's units, the strongest first, and notes as for a table."""
    reader = CorpusReader(paths, options.field, progress)
    sample, options, notes = _draw(reader, options, min(options.max_tokens, SENTA_TOKENS))
    sample = sample.within_text(SENTA_TOKENS)
    units = sorted(_units(sample.corpus, options, progress, gapped=gapped))
    units.sort(key=lambda unit: unit.mutual_expectation, reverse=True)
    return units, notes + _sampling_note(sample, options)


def _draw(reader: CorpusReader, options: Options, max_tokens: int) -> tuple[Sample, Options, list[str]]:
    """The sample, the options with its language filled in, and the notes so far."""
    sample = draw(reader, options.clitics, max_tokens, options.seed)
    if sample.share == 1 and not len(sample.lots):
        raise InputError(" ".join(["The corpus holds no words.", *reader.notes]))
    _require_documents(sample, f"{max_tokens:,} tokens")
    code = language_of(sample.corpus)
    if code is None or options.lang in (code, NO_LANGUAGE):
        return sample, options, reader.notes
    looks = f"The corpus looks like {load_language(code).name} ({code})"
    if options.lang:
        return sample, options, [*reader.notes, f"{looks}. If it is, build it again in that language."]
    # The corpus can be read only once, so the language's clitics are split off afterwards.
    options = replace(options, lang=code)
    sample = replace(sample, corpus=sample.corpus.with_clitics(options.clitics)).within(max_tokens)
    _require_documents(sample, f"{max_tokens:,} tokens")
    return sample, options, [*reader.notes, f"{looks}, and was counted as such."]


def _require_documents(sample: Sample, size: str) -> None:
    if not len(sample.lots):
        raise InputError(f"Not even the first document drawn fits in {size}. Name a larger size.")


def _table(
    sample: Sample, options: Options, min_documents: int, about: dict[str, Any], progress: Progress
) -> bytes:
    searched = sample.within_text(SENTA_TOKENS)
    if sample.share < 1:
        limits = {"max_tokens": options.max_tokens, "max_bytes": options.max_bytes}
        about = {**about, "sample": {"seed": options.seed, "share": sample.share, **limits}}
    if searched is not sample:
        about = {**about, "unit_sample": {"seed": options.seed, "tokens": len(searched.corpus.words)}}
    return index(
        sample.corpus,
        [unit.text for unit in _units(searched.corpus, options, progress, gapped=False)],
        clitics=options.clitics,
        min_documents=min_documents,
        min_unit_frequency=options.min_unit_frequency,
        about=about,
        progress=progress,
    )


def _units(corpus: NumberedCorpus, options: Options, progress: Progress, *, gapped: bool) -> Iterator[Unit]:
    return find_units(
        corpus,
        options.min_unit_frequency,
        gapped=gapped,
        progress=lambda done: progress("Finding units", done),
    )


def _sampling_note(sample: Sample, options: Options) -> list[str]:
    if sample.share == 1:
        return []
    return [
        f"The corpus was sampled: {len(sample.corpus.words):,} tokens were counted, "
        f"about {100 * sample.share:.3g}% of it, drawn at random with seed {options.seed}."
    ]


def _advice(corpus: NumberedCorpus) -> Iterator[str]:
    if len(corpus.lengths) < FEW_DOCUMENTS:
        yield (
            "So few documents can tell little about words. Each line is one: put each sentence or "
            "paragraph on a line of its own."
        )
