"""A fifth of the base's vocabulary, in lower case, and the words that it drops as mixes of those it keeps."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch

from broadly.answer.vocabulary import LONGEST_PIECE, WORD_START, Vocabulary
from broadly.language.dictionary import FULL_WEIGHT, MIXED, Mix
from broadly.tables.weights import Rounded, Singles
from broadly.text import fold
from recipes.model import base

SPECIAL = ("[CLS]", "[SEP]", "[UNK]")
WORDS, FRAGMENTS, RARE_WORDS = 23_500, 2_200, 48_000
COMMON = 2_500  # pieces that are rounded more finely, since they are most of any text
FINE, COARSE = 0.3, 0.62
IN_LEXICON = 3  # how much more a word counts for being in WordNet, not just on the web
USABLE = re.compile(rf"{WORD_START}?([a-zà-ÿ]+|\d{{1,4}}|[^\w\s])|{WORD_START}")


@dataclass(frozen=True)
class Pieces:
    names: list[str]
    scores: list[float]
    mean: Singles
    embeddings: Rounded
    rare: dict[str, Mix]

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.names, self.scores)

    def knows(self, word: str) -> bool:
        return word in self.rare or self.vocabulary.whole(word) is not None


def choose(used: Counter[str], lemmas: Collection[str]) -> Pieces:
    """`used` counts the English words of the training pairs and the glossaries."""
    chances, vectors = _in_lower_case()
    total = used.total()

    def worth(piece: str) -> float:
        word = piece.removeprefix(WORD_START)
        return chances[piece] * (IN_LEXICON if word in lemmas else 1) + used[word] / total

    letters = [piece for piece in chances if len(piece.removeprefix(WORD_START)) <= 1 and piece.isascii()]
    words = sorted((piece for piece in chances if piece[0] == WORD_START), key=worth, reverse=True)
    fragments = sorted((piece for piece in chances if piece[0] != WORD_START), key=lambda p: -chances[p])
    kept = {
        *words[:WORDS],
        *fragments[:FRAGMENTS],
        *letters,
        *(p for p in fragments if len(p) == 1 and p.isalpha()),
    }
    names = [*SPECIAL, *sorted(kept - set(SPECIAL), key=lambda piece: (-chances[piece], piece))]
    matrix = np.stack([vectors[name] for name in names])
    mean = matrix.mean(0).astype(np.float16).astype(np.float32)
    coarseness = np.where(np.arange(len(names)) < COMMON, FINE, COARSE).astype(np.float32)
    embeddings = Rounded.of(matrix - mean, coarseness)
    rare = [piece for piece in words[WORDS:] if piece[1:].isalpha()][:RARE_WORDS]
    mixes = _approximated(np.stack([vectors[piece] for piece in rare]) - mean, embeddings[:])
    scores = [float(np.float16(np.log(chances.get(name, 1)))) for name in names]
    return Pieces(names, scores, mean, embeddings, {p[1:]: mix for p, mix in zip(rare, mixes, strict=True)})


def _in_lower_case() -> tuple[dict[str, float], dict[str, Singles]]:
    """People type in any case, so "Dog" and "dog" become one piece, leaning to the commoner."""
    embeddings = base.weights()["embeddings.word_embeddings.weight"].numpy()
    spellings: dict[str, list[tuple[int, float]]] = defaultdict(list)
    vectors = {}
    for row, (piece, score) in enumerate(base.pieces()):
        if piece in SPECIAL:
            vectors[piece] = embeddings[row]
        elif USABLE.fullmatch(fold(piece)) and len(piece) <= LONGEST_PIECE:
            spellings[fold(piece)].append((row, np.exp(score)))
    for piece, found in spellings.items():
        rows, chances = zip(*found, strict=True)
        vectors[piece] = np.average(embeddings[list(rows)], 0, np.square(chances)).astype(np.float32)
    return {piece: sum(chance for _, chance in found) for piece, found in spellings.items()}, vectors


def _approximated(targets: Singles, embeddings: Singles) -> list[Mix]:
    """Orthogonal matching pursuit: take the piece most like what is still unexplained, refit, and repeat."""
    atoms = torch.from_numpy(embeddings)
    directions = torch.nn.functional.normalize(atoms).bfloat16()
    mixes: list[Mix] = []
    for block in torch.from_numpy(targets).split(2048):
        chosen, rest = torch.empty(len(block), 0, dtype=torch.long), block
        for _ in range(MIXED):
            chosen = torch.cat([chosen, (rest.bfloat16() @ directions.T).argmax(1, keepdim=True)], 1)
            fitted = torch.linalg.lstsq(atoms[chosen].mT, block[..., None]).solution.clamp(min=0)
            rest = block - (atoms[chosen] * fitted).sum(1)
        # A projection is shorter than what it stands for.
        weights = fitted[..., 0] * (block.norm(dim=1) / (block - rest).norm(dim=1))[:, None] ** 0.5
        for rows, shares in zip(chosen.tolist(), weights.tolist(), strict=True):
            mixes.append(tuple(each for each in zip(rows, shares, strict=True) if each[1] * FULL_WEIGHT >= 1))
    return mixes
