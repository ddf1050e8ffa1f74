"""Train the answer's model from its pinned base, and rebuild every language's dictionary for it.

It takes about two and a half hours on one core. Stopped, it goes on from its last checkpoint.
"""

import argparse
import json
from pathlib import Path

import torch

from broadly.answer.model import open_model
from broadly.answer.shipped import DICTIONARY_FILE
from broadly.errors import InputError
from broadly.language import DATA, MODEL_FACTS, MODEL_FILE, shipped_languages
from recipes.model import course, dictionaries, pieces
from recipes.model.batches import Batcher
from recipes.model.calibration import temperature
from recipes.model.export import pack_model
from recipes.model.network import Network
from recipes.model.pairs import OWN
from recipes.model.reference import reference
from recipes.model.training import train
from recipes.sources import wordnet
from tasks.cache import digest
from tasks.folders import CACHE, ROOT

SHARED = ROOT.parent / "shared"
REFERENCE = ROOT / "tests/oracle/encoder.json"


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python build.py model", description=__doc__)
    parser.add_argument("--train", type=Path, default=SHARED / "train", help="holds public/ and parallel/")
    parser.add_argument("--eval", type=Path, default=SHARED / "eval", help="holds tune/ and report/")
    parser.add_argument("--checkpoint", type=Path, help="default: one in the cache, named after its inputs")
    args = parser.parse_args(argv)
    for folder in (args.train / "public", args.train / "parallel"):
        if not folder.is_dir():
            raise InputError(f"There is no folder {folder}. training/README.md says what it should hold.")
    inputs = sorted([*OWN.glob("*/*.txt"), *(ROOT / "py/recipes/model").glob("*.py")])
    checkpoint = args.checkpoint or CACHE / "model" / f"{digest(map(Path.read_bytes, inputs))}.pt"
    checkpoint.parent.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(0)
    kept = pieces.choose(
        course.english_in_use(), {lemma for lemma, _ in wordnet.senses_by_frequency("wordnet2021")}
    )
    drafts = {code: dictionaries.draft(code, kept, args.train / "parallel") for code in shipped_languages()}
    batcher = Batcher(kept, drafts)
    network = Network(batcher.offsets)
    train(network, batcher, course.epochs(args.train, args.eval, kept.knows), checkpoint)
    network.round_from_now_on()

    (DATA / MODEL_FILE).write_bytes(pack_model(network, kept))
    model = open_model(DATA / MODEL_FILE)
    (DATA / MODEL_FACTS).write_text(json.dumps({"id": model.id}) + "\n")
    REFERENCE.write_text(json.dumps(reference(model)) + "\n")
    # One language's few hundred pairs are too few to calibrate on, so the translated ones share theirs.
    for codes in (["en"], [code for code in drafts if code != "en"]):
        fitted = temperature(network, batcher, codes, args.eval / "tune")
        for code in codes:
            offsets = network.offsets.weight.detach().numpy()[batcher.rows[code]]
            packed = drafts[code].packed(offsets, model=model.id, temperature=fitted)
            (DATA / code / DICTIONARY_FILE).write_bytes(packed)
    print(f"Wrote model {model.id}. Run `python build.py report` for its figures.")
