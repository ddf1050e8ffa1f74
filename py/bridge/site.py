"""What the first screen knows before Python has loaded. The build puts it into the page."""

import json
from typing import Literal, NotRequired, TypedDict

from bridge.answer import Answered, by_model
from bridge.pair import ScoredPair, TableFacts, score, table_facts
from bridge.settings import Pair, is_modelled
from bridge.working import MeasureName
from broadly.answer.result import Relation
from broadly.answer.running import finished
from broadly.language import DATA, MODEL_FILE, Language, load_language, shipped_languages
from broadly.limits import MAX_CHARACTERS, MAX_WORDS
from broadly.methods.aiss import AissVerdict
from broadly.methods.measures import DEFAULT_MEASURE, MEASURES
from broadly.methods.terms import DEFAULT_TERMS, TermKind
from broadly.version import __version__


class Published(TypedDict):
    """What the paper prints for its worked example."""

    measure: str
    words: AissVerdict
    units: AissVerdict


class ExamplePair(Pair):
    shows: str  # names its label and its note among the page's messages
    relation: Relation
    published: NotRequired[Published]


class OneWayAccuracy(TypedDict):
    """At finding the general side of a one-way entailment."""

    pairs: int
    answer: float
    aiss: dict[str, dict[TermKind, float]]  # by measure


class SetAccuracy(TypedDict):
    """The shares that were right on one set of pairs."""

    set: str
    model_labelled: bool
    pairs: int
    task: Literal["relation", "three-way", "two-way"]
    answer: float
    one_way: OneWayAccuracy


class SiteLanguage(TypedDict):
    code: str
    name: str
    examples: list[ExamplePair]
    table: TableFacts
    modelled: bool  # False for a published table of no language, which the model cannot read
    accuracy: list[SetAccuracy]


class SiteMeasure(MeasureName):
    formula: str
    note: str


class SiteDefaults(TypedDict):
    lang: str
    measure: str
    terms: TermKind


class SentenceLimits(TypedDict):
    words: int
    characters: int


class FirstScreen(TypedDict):
    version: str
    defaults: SiteDefaults
    limits: SentenceLimits
    measures: list[SiteMeasure]
    languages: list[SiteLanguage]
    scored: list[ScoredPair]  # the examples of the default language
    answered: list[Answered]


def site(lang: str = "en") -> FirstScreen:
    accuracy_file = DATA / "accuracy.json"
    accuracy = json.loads(accuracy_file.read_bytes())["languages"] if accuracy_file.exists() else {}
    examples = [(each["text"], each["hypothesis"]) for each in load_language(lang).description["examples"]]
    answerable = examples if (DATA / MODEL_FILE).exists() else []
    return {
        "version": __version__,
        "defaults": {"lang": lang, "measure": DEFAULT_MEASURE, "terms": DEFAULT_TERMS},
        "limits": {"words": MAX_WORDS, "characters": MAX_CHARACTERS},
        "measures": [
            {"name": measure.name, "title": measure.title, "formula": measure.formula, "note": measure.note}
            for measure in MEASURES.values()
        ],
        "languages": [_language(code, load_language(code), accuracy) for code in shipped_languages()],
        "scored": [score(*pair, lang, None) for pair in examples],
        "answered": [answered for pair in answerable if (answered := finished(by_model(*pair, lang)))],
    }


def _language(code: str, language: Language, accuracy: dict[str, list[SetAccuracy]]) -> SiteLanguage:
    return {
        "code": code,
        "name": language.name or code,
        "examples": language.description["examples"],
        "table": table_facts(language.table),
        "modelled": is_modelled(language),
        "accuracy": accuracy.get(language.table.language or "", []),
    }
