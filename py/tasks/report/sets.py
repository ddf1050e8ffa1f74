"""The public sets that the report knows, and who made them."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from broadly.errors import InputError
from broadly.language import shipped_languages


class Origin(NamedTuple):
    title: str
    credit: str
    by_model: bool = False


_RTE = "the PASCAL RTE challenges"
_MONLI = "Geiger, Richardson & Potts 2020"
_MED = "Yanaka et al. 2019 (CC BY-SA 4.0)"
SOURCES = {
    "sick": Origin(
        "SICK",
        "Marelli et al. 2014, with crowd labels (CC BY-NC-SA 3.0). Portuguese: Real et al. 2018. Dutch: "
        "Wijnholds & Moortgat 2021. French: the translation in mskandalis/hybrid_nli_fr, with the reverse "
        "labels of the English pairs",
    ),
    "rte1": Origin("RTE-1", _RTE),
    "rte2": Origin("RTE-2", _RTE),
    "rte3": Origin(
        "RTE-3",
        f"{_RTE}. German and Italian: DFKI and FBK 2012 (CC BY 3.0). French: Skandalis et al. 2024 "
        "(BSD-2-Clause)",
    ),
    "mnli": Origin("MNLI", "Williams et al. 2018; 1,000 pairs of the matched development set"),
    "hans": Origin("HANS", "McCoy et al. 2019, from templates (MIT); 600 pairs"),
    "ave": Origin("AVE", "CLEF's Answer Validation Exercise"),
    "assin": Origin("ASSIN", "its Brazilian part; the reverse labels follow from its Paraphrase class"),
    "xnli": Origin("XNLI", "Conneau et al. 2018"),
    "med-upward": Origin("MED upward", _MED),
    "med-downward": Origin("MED downward", _MED),
    "pmonli": Origin("PMoNLI", _MONLI),
    "nmonli": Origin("NMoNLI", _MONLI),
    "hyperlex": Origin("HyperLex", "Vulić et al. 2017, 2019; the pairs rated highest"),
    "visitors": Origin(
        "Visitors",
        "written by a model as visitors would type, without sight of the product; model-labelled",
        by_model=True,
    ),
}

# Their development parts give the shipped thresholds: each language's nearest thing to answer validation.
VALIDATION_SETS = (
    *("en-rte1", "en-rte2", "en-rte3", "en-ave"),
    *("de-rte3", "es-xnli", "fr-rte3", "it-rte3", "nl-sick", "pt-assin"),
)


@dataclass(frozen=True)
class LabelledSet:
    path: Path
    lang: str
    kind: str
    first_of_language: bool = False

    @property
    def in_page(self) -> bool:
        """The page shows the figures of the visitors' pairs, and of a set that people wrote."""
        return self.first_of_language or self.source.by_model

    @property
    def name(self) -> str:
        return f"{self.lang}-{self.kind}"

    @property
    def source(self) -> Origin:
        return source_of(self.kind)

    @property
    def title(self) -> str:
        return title_of(self.name)


def source_of(kind: str) -> Origin:
    return SOURCES.get(kind, Origin(kind, "Not recorded"))


def title_of(name: str) -> str:
    lang, _, kind = name.partition("-")
    return f"{source_of(kind).title}, {lang}"


def find_sets(folder: Path) -> list[LabelledSet]:
    """English first, and within a language in the order of SOURCES."""
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. docs/development.md says what it should hold.")
    sets = []
    for path in sorted(folder.glob("[a-z][a-z]-*.*")):
        lang, _, kind = path.stem.partition("-")
        if lang not in shipped_languages():
            raise InputError(f"{path.name} is in a language that is not shipped.")
        sets.append(LabelledSet(path, lang, kind))
    if not sets:
        raise InputError(f"{folder} holds no file named LANGUAGE-SET, such as en-sick.tsv.")
    if len({each.name for each in sets}) < len(sets):
        raise InputError(f"Two files of {folder} differ only in their endings.")
    place = {kind: place for place, kind in enumerate(SOURCES)}
    sets.sort(key=lambda each: (each.lang != "en", each.lang, place.get(each.kind, len(place))))
    first = {each.lang: each for each in reversed(sets)}
    return [replace(each, first_of_language=each is first[each.lang]) for each in sets]
