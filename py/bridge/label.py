"""Label pairs: a file of pairs as a labels file, blank unless it is one that the page saved."""

from typing import Literal, TypedDict

from bridge.calls import page_call
from bridge.pair_files import NOTES_ON_LABELS, Opened, ReadingRemarks, pairs_of
from bridge.settings import Pair
from broadly.errors import InputError
from broadly.exercises.judgements import FORMAT, VERSION, Sentences, category_of, saved_header
from broadly.plain import plain

MAX_PAIRS = 10_000


class LabelledPair(Pair):
    id: str
    label: str | None


class LabelsFile(TypedDict):
    format: Literal["broadly-labels"]
    version: Literal[1]
    labeller: str
    source: str
    pairs: list[LabelledPair]


class PairsToLabel(ReadingRemarks):
    labels: LabelsFile


@page_call
def start(opened: Opened) -> PairsToLabel:
    file = pairs_of(opened)
    if len(file) > MAX_PAIRS:
        raise InputError(
            f"{file.name} has {len(file):,} pairs. Split it into files of at most {MAX_PAIRS:,}."
        )
    saved = saved_header(file) or {}
    pairs: dict[Sentences, LabelledPair] = {}
    left_out = []
    for pair in file:
        if pair.error or Sentences.of(pair) in pairs:
            left_out.append(f"Line {pair.line}: {pair.error or 'The pair stands further up as well.'}")
            continue
        # Any other file's labels would tell the labeller what to think.
        label = category_of(pair) if saved else None
        pairs[Sentences.of(pair)] = {
            "id": pair.id,
            "text": pair.text,
            "hypothesis": pair.hypothesis,
            "label": label,
        }
    if not pairs:
        raise InputError(f"{file.name} has no pair to label. {left_out[0]}")
    labels: LabelsFile = {
        "format": FORMAT,
        "version": VERSION,
        "labeller": str(saved.get("labeller") or ""),
        "source": str(saved.get("source") or file.name),
        "pairs": list(pairs.values()),
    }
    notes = [plain(note) for note in file.notes if note.kind not in NOTES_ON_LABELS]
    return {"labels": labels, "left_out": left_out, "notes": notes}
