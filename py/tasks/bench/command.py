"""Each command from start to exit: the least of three runs, in turn with version 0.1.0, whose answer came
from rules and opened no model. Long texts have 900 words. `train` reads SICK; `merge` reads 30 people's
labels for 500 pairs; `units` reads the RTE texts.
"""

import tempfile
from pathlib import Path

from broadly.files.spreadsheet import csv_line
from tasks.bench.first_release import first_release
from tasks.bench.pairs import pairs_of, path_of
from tasks.bench.process import PY, run_python
from tasks.bench.row import Row

RUNS, LONG, PEOPLE, LABELLED = 3, 900, 30, 500
SHORT = "She bought tulips.", "She bought flowers."


def measure() -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        doors = {what: ["-m", "broadly", *each] for what, each in _commands(Path(folder)).items()}
        doors["`import broadly` to AISs"] = ["-c", f"import broadly; broadly.compare{SHORT}.aiss"]
        return [_timed(what, arguments) for what, arguments in doors.items()]


def _commands(folder: Path) -> dict[str, list[str]]:
    texts = list(dict(pairs_of("RTE")))
    (corpus := folder / "corpus.txt").write_text("\n".join(texts), "utf-8")
    words = " ".join(texts).split()
    long = " ".join(words[:LONG]), " ".join(words[LONG // 2 :][:LONG])
    return {
        "`--help`": ["--help"],
        "`compare`": ["compare", *SHORT],
        "`compare`, long texts": ["compare", *long],
        "`validate`, long texts": ["validate", *long],
        "`methods`, long texts": ["methods", *long],
        "`words`": ["words", "poodle", "dog", "animal", "cat"],
        "`units`": ["units", str(corpus), "--lang", "en"],
        "`train`": ["train", str(path_of("SICK"))],
        "`merge`": ["merge", *_labels(folder), "-o", str(folder / "merged.csv")],
    }


def _labels(folder: Path) -> list[str]:
    pairs = list(dict.fromkeys(pairs_of("SICK")))[:LABELLED]
    paths = [folder / f"person{number}.csv" for number in range(PEOPLE)]
    for number, path in enumerate(paths):
        rows = [(*pair, "TEG" if (number + at) % 3 else "Other") for at, pair in enumerate(pairs)]
        path.write_text("".join(map(csv_line, [("text", "hypothesis", "label"), *rows])), "utf-8")
    return list(map(str, paths))


def _timed(what: str, arguments: list[str]) -> Row:
    runs = [[run_python(*arguments, source=each)[0] for each in (PY, first_release())] for _ in range(RUNS)]
    ours, released = map(min, zip(*runs, strict=True))
    return Row(what, f"{ours:.2f} s", f"{released:.2f} s")
