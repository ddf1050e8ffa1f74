"""The first screen: what the site says about itself when it is built, and the pair in the two boxes."""

import json
from typing import Any

from bridge.settings import PageSettings, chosen, is_modelled, on_table, own_table
from broadly.comparison import Comparison
from broadly.identify import identify
from broadly.language import DATA, MODEL_FILE, Language, load_language, shipped_languages
from broadly.limits import MAX_CHARACTERS, MAX_WORDS
from broadly.methods.measures import DEFAULT_MEASURE, MEASURES
from broadly.methods.terms import DEFAULT_TERMS, TERM_KINDS, Terms
from broadly.tables.table import Table
from broadly.version import __version__

Json = dict[str, Any]


def site(lang: str = "en") -> Json:
    """What the page knows before Python has loaded, with the examples of `lang` already scored."""
    from bridge.answer import by_model  # AISs starts without these
    from broadly.answer.running import finished

    accuracy_file = DATA / "accuracy.json"
    accuracy = json.loads(accuracy_file.read_bytes())["languages"] if accuracy_file.exists() else {}
    examples = [(each["text"], each["hypothesis"]) for each in load_language(lang).description["examples"]]
    answered = examples if (DATA / MODEL_FILE).exists() else []
    return {
        "version": __version__,
        "defaults": {"lang": lang, "measure": DEFAULT_MEASURE, "terms": DEFAULT_TERMS},
        "limits": {"words": MAX_WORDS, "characters": MAX_CHARACTERS},
        "measures": [
            {"name": measure.name, "title": measure.title, "formula": measure.formula, "note": measure.note}
            for measure in MEASURES.values()
        ],
        "languages": [_language(load_language(code), accuracy) for code in shipped_languages()],
        "scored": [score(*pair, lang, None) for pair in examples],
        "answered": [finished(by_model(*pair, lang)) for pair in answered],
    }


def score(text: str, hypothesis: str, lang: str, table: str | None) -> Json:
    """AISs all sixteen ways, so that choosing another measure needs no Python."""
    settings = on_table(lang, table)
    comparison = Comparison(text, hypothesis, settings)
    return {
        "text": text,
        "hypothesis": hypothesis,
        "table": settings.language.table.id,
        "readings": {kind: _reading(comparison, kind) for kind in TERM_KINDS},
        "looks_like": _other_language(f"{text}\n{hypothesis}", settings.language.table),
    }


def describe(table: str) -> Json:
    """The facts about a user's table. Refuses a file that is not one."""
    return _table_facts(own_table(table))


def signature(settings: PageSettings) -> str:
    return chosen(settings).signature


def _other_language(text: str, table: Table) -> str | None:
    """A table that names no language was chosen for a reason, so no other is offered."""
    found = identify(text) if table.language else None
    return found if found != table.language else None


def _reading(comparison: Comparison, kind: str) -> Json:
    """The pair read as words or as units: its terms, and each measure's verdict on them."""
    aiss, (t, h), table = comparison.aiss_on(kind), comparison.terms(kind), comparison.settings.language.table
    return {
        "t": _distinct(t, table),
        "h": _distinct(h, table),
        "verdicts": aiss and {name: aiss.under(each).to_json(pairs=False) for name, each in MEASURES.items()},
    }


def _distinct(terms: Terms, table: Table) -> list[tuple[str, int]]:
    return [(term, table.frequency(term)) for term in dict.fromkeys(terms.every)]


def _language(language: Language, accuracy: Json) -> Json:
    return {
        "code": language.code,
        "name": language.name,
        "examples": language.description["examples"],
        "table": _table_facts(language.table),
        "modelled": is_modelled(language),
        "accuracy": accuracy.get(language.table.language or "", []),
    }


def _table_facts(table: Table) -> Json:
    return {
        "id": table.id,
        "language": table.language,
        "bytes": table.size,
        "documents": table.documents,
        "terms": len(table.terms),
        "tokens": table.about.get("tokens"),
        "sources": table.about.get("sources", []),
    }
