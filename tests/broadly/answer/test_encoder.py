"""Our NumPy against what PyTorch's DeBERTa and Hugging Face's tokenizer computed from the same file."""

import json
from pathlib import Path

import numpy as np
import pytest

from broadly.answer import encoder
from broadly.answer.model import open_model
from broadly.answer.running import finished
from broadly.answer.shipped import shipped_model
from broadly.answer.vocabulary import UNKNOWN, Vocabulary
from broadly.errors import DataFileError
from broadly.language import DATA, model_id
from broadly.language.dictionary import Dictionary

ORIGINAL = json.loads((Path(__file__).parents[2] / "oracle/encoder.json").read_text())


def test_the_record_and_the_signature_are_of_the_shipped_model():
    assert ORIGINAL["model"] == model_id() == shipped_model().id


@pytest.mark.parametrize("platform", ["linux", "emscripten"])
@pytest.mark.parametrize("run", ORIGINAL["runs"], ids=lambda run: f"{len(run['pieces'])} tokens")
def test_the_forward_pass_is_the_originals(run, platform, monkeypatch):
    model = shipped_model()
    with monkeypatch.context() as patch:
        patch.setattr(encoder.sys, "platform", platform)
        embedded = model.mean + model.embeddings[np.array([run["pieces"], run["pieces"][::-1]])]
        costs, _ = finished(encoder.encode(embedded, model.encoder))
    np.testing.assert_allclose(costs, run["costs"], rtol=0.01)


def test_words_are_cut_as_the_original_cuts_them():
    assert {word: shipped_model().vocabulary.cut(word) for word in ORIGINAL["cuts"]} == ORIGINAL["cuts"]


def test_the_likeliest_cut_is_not_the_greediest():
    scores = {"[CLS]": 0, "[SEP]": 0, "[UNK]": 0, "▁unl": -9, "ock": -9, "▁un": -2, "lock": -3}
    vocabulary = Vocabulary(list(scores), list(scores.values()))
    assert vocabulary.cut("unlock") == [5, 6]
    assert vocabulary.cut("un☃") == [5, UNKNOWN]


def test_a_damaged_or_wrong_file_is_refused_by_name(tmp_path):
    cut_short = tmp_path / "model.bin"
    cut_short.write_bytes((DATA / "model.bin").read_bytes()[:100_000])
    with pytest.raises(DataFileError, match=r"model\.bin is damaged"):
        open_model(cut_short)
    with pytest.raises(DataFileError, match="is not a Broadly dictionary"):
        Dictionary.open(DATA / "en/lexicon.bin")
