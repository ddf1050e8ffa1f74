"""The view “See why”, and what it exports."""

import json
from pathlib import PurePath

from bridge.calls import page_call
from bridge.settings import OWN_LANGUAGE, PageSettings, Pair, chosen
from bridge.shares import Off, ShareFigures, figures
from bridge.working import Working, working
from broadly.comparison import Comparison
from broadly.errors import InputError
from broadly.methods.aiss import Aiss, TermPair

_SNIPPET = """\
import broadly

result = broadly.compare(
    {text!r},
    {hypothesis!r},
    {source},
    measure={measure!r},
    terms={terms!r},
)
aiss = result.aiss{without}
print(aiss.t_h, aiss.h_t, aiss.more_general)
for pair in sorted(aiss.pairs, key=lambda pair: -abs(pair.share))[:5]:
    print(pair)
"""


class ExplainedPair(Pair):
    figures: ShareFigures | None  # None when one side has no term that the table knows
    signature: str
    snippet: str


@page_call
def explain(text: str, hypothesis: str, settings: PageSettings, off: Off, most: int) -> ExplainedPair:
    comparison = Comparison(text, hypothesis, chosen(settings))
    return {
        "text": text,
        "hypothesis": hypothesis,
        "figures": figures(comparison, off, most),
        "signature": comparison.signature,
        "snippet": _snippet(comparison, settings, off),
    }


@page_call
def pair(t: str, h: str, settings: PageSettings, pairs: int = 1) -> Working:
    used = chosen(settings)
    return working(t, h, used.language.table, used.measure, pairs)


@page_call
def as_csv(text: str, hypothesis: str, settings: PageSettings, off: Off) -> str:
    from broadly.files.spreadsheet import csv_header, csv_line

    aiss = _without(Comparison(text, hypothesis, chosen(settings)), off)
    rows = ((*pair, aiss.counts.n) for pair in aiss.pairs)
    return csv_header([*TermPair._fields, "documents"]) + "".join(map(csv_line, rows))


@page_call
def as_json(text: str, hypothesis: str, settings: PageSettings, off: Off) -> str:
    comparison = Comparison(text, hypothesis, chosen(settings))
    aiss = _without(comparison, off)
    exported = {
        "text": text,
        "hypothesis": hypothesis,
        "signature": comparison.signature,
        "terms": {"t": aiss.t_terms, "h": aiss.h_terms},
        "unknown": comparison.unknown,
        "switched_off": off,
        "aiss": aiss.to_json(),
    }
    return json.dumps(exported, ensure_ascii=False)


def _without(comparison: Comparison, off: Off) -> Aiss:
    aiss = comparison.aiss and comparison.aiss.without(**off)
    if aiss is None:
        raise InputError("There is nothing to export: one sentence has no term to count.")
    return aiss


def _snippet(comparison: Comparison, settings: PageSettings, off: Off) -> str:
    table = settings["table"] or (settings["lang"] == OWN_LANGUAGE and "the table of this site")
    left_out = ", ".join(f"{side}={terms!r}" for side, terms in off.items() if terms)
    return _SNIPPET.format(
        text=comparison.text,
        hypothesis=comparison.hypothesis,
        source=f"table={PurePath(table).name!r}" if table else f"lang={settings['lang']!r}",
        measure=settings["measure"],
        terms=settings["terms"],
        without=f".without({left_out})" if left_out else "",
    )
