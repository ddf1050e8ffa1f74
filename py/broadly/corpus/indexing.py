"""Documents in, table out."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

import numpy as np

from broadly.corpus.encoding import EncodedCorpus, Numbers, encode
from broadly.corpus.senta import find_units
from broadly.errors import InputError
from broadly.tables.table import pack_table

Progress = Callable[[str, float], None]  # a stage's name, and the part of it that is done


def build_table(
    documents: Iterable[str],
    *,
    clitics: Collection[str] = (),
    min_documents: int = 1,
    min_unit_frequency: int = 3,
    about: Mapping[str, Any] | None = None,
    progress: Progress = lambda stage, done: None,
) -> bytes:
    """A table file with a row for each word and contiguous unit found in at least `min_documents`."""
    corpus = encode(documents, clitics)
    if not corpus.documents:
        raise InputError("The corpus holds no words.")
    units = {
        unit.text: np.unique(corpus.document[unit.positions])
        for unit in find_units(
            corpus, min_unit_frequency, progress=lambda done: progress("Finding units", done)
        )
    }
    progress("Writing the table", 0)
    postings = _word_postings(corpus, min_documents)
    words = len(postings)
    postings |= {unit: held for unit, held in units.items() if len(held) >= min_documents}
    if not postings:
        raise InputError(f"No word of the corpus is in {min_documents} documents or more.")
    terms = sorted(postings, key=lambda term: (-len(postings[term]), term))
    described = {
        **(about or {}),
        "documents": corpus.documents,
        "tokens": len(corpus.words),
        "words": words,
        "units": len(terms) - words,
        "clitics": sorted(clitics),
        "min_documents": min_documents,
        "min_unit_frequency": min_unit_frequency,
    }
    frequencies = np.array([len(postings[term]) for term in terms], np.int64)
    return pack_table(terms, frequencies, np.concatenate([postings[term] for term in terms]), described)


def _word_postings(corpus: EncodedCorpus, min_documents: int) -> dict[str, Numbers]:
    order = np.argsort(corpus.words, kind="stable")
    words, documents = corpus.words[order], corpus.document[order]
    first_in_document = (np.diff(words, prepend=-1) != 0) | (np.diff(documents, prepend=-1) != 0)
    documents = documents[first_in_document]
    ends = np.cumsum(np.bincount(words[first_in_document])).tolist()
    return {
        word: documents[start:end]
        for word, start, end in zip(corpus.vocabulary, [0, *ends[:-1]], ends, strict=True)
        if end - start >= min_documents
    }
