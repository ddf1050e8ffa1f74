"""A trained network as the file that the package opens."""

from broadly.answer.model import KIND, VERSION
from broadly.tables.container import AS_NOISE, pack, pack_lines
from broadly.tables.weights import Rounded, pack_floats
from recipes.model import base
from recipes.model.network import COARSENESS, Network
from recipes.model.pieces import Pieces

FINELY = 0.05  # for the small matrices, which were not trained to bear rounding


def pack_model(network: Network, pieces: Pieces) -> bytes:
    sections = {
        "pieces": pack_lines(pieces.names),
        "scores": pack_floats(pieces.scores),
        "mean": pack_floats(pieces.mean),
        **pieces.embeddings.sections("embeddings"),
    }
    for name, tensor in network.state_dict().items():
        section, values = name.replace(".", "/").replace("hints/weight", "hints"), tensor.numpy()
        if values.ndim == 1 or name == "distances":
            sections[section] = pack_floats(values)
        elif name != "offsets.weight":  # those go with each language's dictionary
            coarseness = COARSENESS if name.startswith(("layers", "head")) else FINELY
            sections |= Rounded.of(values, coarseness).sections(section)
    about = {"layers": base.LAYERS, "base": base.NAME, "revision": base.REVISION}
    return pack(KIND, VERSION, about, sections, AS_NOISE)
