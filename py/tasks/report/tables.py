"""The few figures that a reader needs, as Markdown. What was not measured is left out, or is a dash."""

from collections.abc import Iterable, Sequence

from broadly.evaluation.formats import figure, markdown_table
from broadly.language import shipped_languages
from tasks.report.sets import source_of, title_of
from tasks.report.sheet import SheetFigures

SYSTEMS = {"answer": "The residual", "aiss": "AISs", "shorter": "Shorter side"}
WHOLE = (
    ("en-visitors", "relation"),
    ("en-sick", "relation"),
    ("en-sick", "three-way"),
    ("en-mnli", "three-way"),
    ("en-rte3", "two-way"),
    ("en-hans", "two-way"),
    ("en-med-downward", "two-way"),
)
DIRECTION = ("en-visitors", "en-sick", "en-rte3", "en-med-downward", "pt-sick")
VALIDATION = ("en-ave", "en-rte3", "de-rte3", "es-xnli", "fr-rte3", "it-rte3", "nl-sick", "pt-assin")
HEADLINES = (
    ("Which side of a one-way entailment follows", "direction", ("en-visitors", "en-sick")),
    ("Which of the five relations holds", "relation", ("en-visitors", "en-sick")),
    ("Entailment, contradiction or neither", "three-way", ("en-mnli",)),
)


def cell(figures: SheetFigures, name: str, task: str, system: str, metric: str = "accuracy") -> str:
    if (value := figures.get((name, task, system, metric))) is None:
        return figure(None)
    if metric == "pairs":
        return f"{int(value):,}"
    return f"{float(value):.0%}" if metric == "coverage" else figure(float(value))


def whole(figures: SheetFigures) -> str:
    systems = SYSTEMS | {"majority": "Majority"}
    rows = (
        [title_of(name), f"`{task}`", *_pairs_and(figures, name, task, systems)]
        for name, task in WHOLE
        if _has(figures, name, task)
    )
    return markdown_table(["Set", "Task", "Pairs", *systems.values()], rows, text_columns=2)


def languages(figures: SheetFigures) -> str:
    others = [lang for lang in shipped_languages() if lang != "en"]
    rows = (
        [source_of(kind).title, *(cell(figures, f"{lang}-{kind}", "relation", "answer") for lang in others)]
        for kind in ("visitors", "sick")
    )
    return markdown_table(["Set", *others], rows)


def direction(figures: SheetFigures) -> str:
    systems = {
        "answer": "The relation shown",
        "margin": "The margin",
        "aiss": "AISs",
        "shorter": "Shorter side",
    }
    rows = (
        [title_of(name), *_pairs_and(figures, name, "direction", systems)]
        for name in DIRECTION
        if _has(figures, name, "direction")
    )
    return markdown_table(["Set", "Pairs", *systems.values()], rows)


def validation(figures: SheetFigures) -> str:
    runs = {"vote": "The vote", "always-yes": "Always yes", "answer": "The residual"}
    rows = (
        [title_of(name), *(cell(figures, name, "validation", run, "f") for run in runs)]
        for name in VALIDATION
        if _has(figures, name, "validation")
    )
    return markdown_table(["F on YES", *runs.values()], rows)


def credits(figures: SheetFigures) -> str:
    sources = dict.fromkeys(source_of(name.partition("-")[2]) for name, *_ in figures)
    titles: dict[str, list[str]] = {}
    for source in sources:
        titles.setdefault(source.credit, []).append(source.title)
    return "\n".join(f"- {' and '.join(each)}: {credit}." for credit, each in titles.items())


def headlines(figures: SheetFigures) -> str:
    """For the README."""
    rows = (
        [question, title_of(name), *(cell(figures, name, task, system) for system in SYSTEMS)]
        for question, task, names in HEADLINES
        for name in names
        if _has(figures, name, task)
    )
    return markdown_table(["Task", "Set", *SYSTEMS.values()], rows, text_columns=2)


def _has(figures: SheetFigures, name: str, task: str) -> bool:
    return (name, task, "", "pairs") in figures


def _pairs_and(figures: SheetFigures, name: str, task: str, systems: Iterable[str]) -> Sequence[str]:
    return [cell(figures, name, task, "", "pairs"), *(cell(figures, name, task, each) for each in systems)]
