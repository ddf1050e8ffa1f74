"""The lesson as it is built: its examples as they first appear, and every number that its prose quotes."""

from typing import Generic, TypedDict, TypeVar

from bridge.answer import Answered, by_model
from bridge.lesson import ToyWords, in_english, sentences, words
from bridge.settings import Pair
from bridge.shares import Off, ShareFigures
from bridge.working import MeasureName, Working
from broadly.answer.running import finished
from broadly.language import load_language
from broadly.methods.measures import MEASURES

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
RESIDUALS = [
    ("I ate a strawberry.", "I ate fruit."),
    ("I have no cats.", "I have no pets."),
    ("The dog bit the man.", "The man was bitten by the dog."),
    ("The door is open.", "The door is closed."),
]

Args = TypeVar("Args")
Value = TypeVar("Value")


class BuiltExample(TypedDict, Generic[Args, Value]):
    """A call's reply, beside the arguments that it was computed from."""

    args: Args
    value: Value


class Toy(TypedDict):
    corpus: str
    measure: str


class ToyTerms(Toy):
    t: str
    h: str


class ToyPair(Toy, Pair):
    pass


class SwitchedPair(Pair):
    off: Off


class EnglishCounts(TypedDict):
    documents: int
    with_a: int


class LessonAnswers(TypedDict):
    counts: Working
    laplace: Working
    terrier: Working
    by_hand: list[Working]
    verdict: ShareFigures
    frequency: Working
    dogs: int
    animals: int
    animals_to_add: int  # the fewest documents that make “animal” the more general


class LessonSite(TypedDict):
    measures: list[MeasureName]
    words: BuiltExample[ToyTerms, ToyWords]
    sentences: BuiltExample[ToyPair, ShareFigures | None]
    slip: BuiltExample[SwitchedPair, ShareFigures]
    residuals: list[Answered]
    english: EnglishCounts
    answers: LessonAnswers


def site() -> LessonSite:
    terms = ToyTerms(corpus=CORPUS, t="poodle", h="dog", measure=MEASURE)
    pair = ToyPair(corpus=CORPUS, text="The poodle barks.", hypothesis="The dog barks.", measure=MEASURE)
    slip = SwitchedPair(text="I ate a strawberry.", hypothesis="I ate fruit.", off={"t": [], "h": []})
    english = load_language("en").table
    return {
        "measures": [{"name": measure.name, "title": measure.title} for measure in MEASURES.values()],
        "words": {"args": terms, "value": words(**terms)},
        "sentences": {"args": pair, "value": sentences(**pair)},
        "slip": {"args": slip, "value": in_english(**slip)},
        "residuals": [answered for each in RESIDUALS if (answered := finished(by_model(*each, "en")))],
        "english": {"documents": english.documents, "with_a": english.frequency("a")},
        "answers": _answers(),
    }


def _answers() -> LessonAnswers:
    def working(t: str, h: str, measure: str = MEASURE) -> Working:
        return words(CORPUS, t, h, measure)["working"]

    verdict, frequency = sentences(CORPUS, "small poodle", "dog", MEASURE), working("dog", "animal")
    assert verdict, "the corpus has these words"
    dogs, animals = frequency["cells"][0][-1], frequency["cells"][-1][0]
    return {
        "counts": working("cat", "animal"),
        "laplace": working("terrier", "dog", "laplace"),
        "terrier": working("terrier", "dog"),
        "by_hand": [working("small", "dog"), working("poodle", "dog")],
        "verdict": verdict,
        "frequency": frequency,
        "dogs": dogs,
        "animals": animals,
        "animals_to_add": dogs - animals + 1,
    }
