"""The answer on the first screen. The model has a worker of its own, which holds no table."""

import gc
from collections.abc import Generator
from functools import lru_cache

from bridge.calls import Upload, page_call
from bridge.evidence import DrawnEvidence, evidence
from bridge.progress import report_progress
from bridge.settings import Pair, on_table
from broadly.answer.decision import answer_from_counts, answering_by_model
from broadly.answer.result import Answer, Basis
from broadly.answer.shipped import reader_of
from broadly.language import load_language
from broadly.limits import check_sentence
from broadly.plain import Plain


class Answered(Pair):
    answer: Plain[Answer]
    evidence: DrawnEvidence


@page_call
def by_model(text: str, hypothesis: str, lang: str) -> Generator[None, None, Answered | None]:
    """None for a pair that is too long. The model is opened even for an empty one, to be ready."""
    _open(lang)
    _check(text, hypothesis)
    answer = yield from answering_by_model(text, hypothesis, lang)
    return _answered(text, hypothesis, answer) if answer else None


@page_call
def by_counts(text: str, hypothesis: str, lang: str | None, table: Upload | None) -> Answered:
    """For what the model cannot answer. It runs beside AISs, where the table is."""
    _check(text, hypothesis)
    language = on_table(lang, table).language
    basis: Basis = "too-long" if language.code else "no-language"
    return _answered(text, hypothesis, answer_from_counts(text, hypothesis, language, basis))


@lru_cache(maxsize=1)
def _open(lang: str) -> None:
    """The last language is let go of first, since a WebAssembly heap that once held two never shrinks."""
    report_progress("Preparing the answer")
    reader_of.cache_clear()
    load_language.cache_clear()
    gc.collect()
    reader_of(lang)


def _check(text: str, hypothesis: str) -> None:
    check_sentence(text, "text")
    check_sentence(hypothesis, "hypothesis")


def _answered(text: str, hypothesis: str, answer: Answer) -> Answered:
    return {"text": text, "hypothesis": hypothesis, "answer": answer.to_json(), "evidence": evidence(answer)}
