import hashlib
import tarfile
import zipfile

import pytest

from broadly.errors import BroadlyError
from recipes import packages


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A package that is already downloaded, and pinned."""
    archive = tmp_path / "words-1.0-py3-none-any.whl"
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("words/list.txt", "tulip")
    (tmp_path / "pins").write_text(f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n")
    monkeypatch.setattr(packages, "PINS", tmp_path / "pins")
    monkeypatch.setattr(packages, "CACHE", tmp_path)
    monkeypatch.setattr(packages, "pinned", packages.pinned.__wrapped__)
    return archive


def test_a_pinned_package_is_unpacked(wheel):
    assert (packages.unpacked("words") / "words/list.txt").read_text() == "tulip"


def test_a_package_with_another_checksum_is_refused_and_not_unpacked(wheel):
    wheel.write_bytes(wheel.read_bytes() + b" ")
    with pytest.raises(BroadlyError, match=r"words-1\.0.*not the pinned"):
        packages.unpacked("words")
    assert not any(path.is_dir() for path in wheel.parent.iterdir())


def test_only_the_wanted_corpora_of_nltk_data_are_unpacked(tmp_path):
    (tmp_path / "file").write_text("words")
    with tarfile.open(tmp_path / "data.tar.bz2", "w:bz2") as tar:
        for corpus in ("machado", "brown", "wordnet", "wordnet_ic"):
            tar.add(tmp_path / "file", f"{packages.NLTK_CORPORA}/{corpus}/README")
    packages.REGISTRIES[".bz2"].unpack(tmp_path / "data.tar.bz2", tmp_path / "out")
    kept = {path.parent.name: path.read_text() for path in tmp_path.rglob("README")}
    assert kept == {"machado": "words", "wordnet": "words"}
