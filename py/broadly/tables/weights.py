"""How weights are stored. A matrix is small whole numbers, and one step size for each row."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from broadly.tables.container import Container

Singles = NDArray[np.float32]


def pack_floats(values: ArrayLike) -> bytes:
    return np.asarray(values, "<f2").tobytes()


def read_floats(container: Container, name: str) -> Singles:
    with container.decoding(f"section “{name}”"):
        return np.frombuffer(container.section(name), "<f2").astype(np.float32)


class Rounded:
    """Most of the numbers are near 0, so that zlib's Huffman code spends under four bits on each."""

    def __init__(self, codes: NDArray[np.int8], steps: Singles) -> None:
        self.codes, self.steps = codes, steps

    @classmethod
    def of(cls, matrix: Singles, coarseness: float | Singles) -> "Rounded":
        """`coarseness` is the step, as a share of its row's root mean square."""
        steps = np.maximum(coarseness * np.sqrt((matrix * matrix).mean(-1)), 1e-4)
        steps = steps.astype(np.float16).astype(np.float32)
        return cls(np.clip(np.rint(matrix / steps[:, None]), -127, 127).astype(np.int8), steps)

    @classmethod
    def read(cls, container: Container, name: str) -> "Rounded":
        steps = read_floats(container, f"{name}/steps")
        with container.decoding(f"section “{name}”"):
            return cls(np.frombuffer(container.section(name), np.int8).reshape(len(steps), -1), steps)

    def sections(self, name: str) -> dict[str, bytes]:
        return {name: self.codes.tobytes(), f"{name}/steps": pack_floats(self.steps)}

    def __getitem__(self, rows: NDArray[np.intp] | slice) -> Singles:
        return self.codes[rows] * self.steps[rows][..., None]
