"""The lesson: its live examples, and every number that its prose and its answers quote."""

from functools import lru_cache

from bridge.shares import Json, Off, figures
from bridge.working import working
from broadly.comparison import compare
from broadly.corpus.indexing import build_table
from broadly.errors import InputError
from broadly.language import load_language
from broadly.methods.measures import MEASURES, measure_named
from broadly.tables.table import Table
from broadly.text import tokens

CORPUS = """\
A poodle is a dog.
A terrier is a small dog.
A dog is an animal.
The dog barks.
The poodle sleeps beside the dog.
A cat is an animal.
The cat sleeps.
The cat chases the mouse.
A mouse is a small animal.
Every animal sleeps."""
MEASURE = "conditional-probability"
TERMS_SHOWN = 12
RESIDUALS = [
    ("I ate a strawberry.", "I ate fruit."),
    ("I have no cats.", "I have no pets."),
    ("The dog bit the man.", "The man was bitten by the dog."),
    ("The door is open.", "The door is closed."),
]
_NONE_OFF = Off(t=[], h=[])


def site() -> Json:
    """Each live example as it first appears, beside the arguments that it was computed from."""
    from bridge.answer import by_model  # the examples of AISs start without these
    from broadly.answer.running import finished

    first_words = {"corpus": CORPUS, "t": "poodle", "h": "dog", "measure": MEASURE}
    first_sentences = {
        "corpus": CORPUS,
        "text": "The poodle barks.",
        "hypothesis": "The dog barks.",
        "measure": MEASURE,
    }
    slip: Json = {"text": "I ate a strawberry.", "hypothesis": "I ate fruit.", "off": _NONE_OFF}
    english = load_language("en").table
    return {
        "measures": [{"name": measure.name, "title": measure.title} for measure in MEASURES.values()],
        "words": {"args": first_words, "value": words(**first_words)},
        "sentences": {"args": first_sentences, "value": sentences(**first_sentences)},
        "slip": {"args": slip, "value": in_english(**slip)},
        "residuals": [finished(by_model(*pair, "en")) for pair in RESIDUALS],
        "english": {"documents": english.documents, "with_a": english.frequency("a")},
        "answers": {
            "counts": words(CORPUS, "cat", "animal", MEASURE)["working"],
            "laplace": words(CORPUS, "terrier", "dog", "laplace")["working"],
            "terrier": words(CORPUS, "terrier", "dog", MEASURE)["working"],
            "by_hand": [words(CORPUS, t, "dog", MEASURE)["working"] for t in ("small", "poodle")],
            "verdict": sentences(CORPUS, "small poodle", "dog", MEASURE),
            "frequency": words(CORPUS, "dog", "animal", MEASURE)["working"],
        },
    }


def words(corpus: str, t: str, h: str, measure: str) -> Json:
    """Two words of the reader's corpus. One that has been edited out of it gives way to another."""
    table = _table(corpus)
    vocabulary = sorted(term for term in table.terms if " " not in term)
    t, h = t if t in table else vocabulary[0], h if h in table else vocabulary[-1]
    lines = ((line, tokens(line)) for line in corpus.splitlines())
    return {
        "vocabulary": vocabulary,
        "documents": [
            {"text": line, "words": [word._asdict() for word in found]} for line, found in lines if found
        ],
        "working": working(t, h, table, measure_named(measure)),
    }


def sentences(corpus: str, text: str, hypothesis: str, measure: str) -> Json | None:
    comparison = compare(text, hypothesis, table=_table(corpus), measure=measure, terms="words")
    return figures(comparison, _NONE_OFF, TERMS_SHOWN)


def in_english(text: str, hypothesis: str, off: Off) -> Json | None:
    return figures(compare(text, hypothesis), off, TERMS_SHOWN)


@lru_cache(maxsize=1)
def _table(corpus: str) -> Table:
    if not tokens(corpus):
        raise InputError("The corpus holds no words.", "no-words")
    return Table.from_bytes(build_table(corpus.splitlines()))
