from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from broadly import Table
from broadly.cli.main import main
from broadly.corpus.indexing import build_table

ROOT = Path(__file__).parents[1]

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The browser's tests go first, so that the two processes end together, on short ones."""
    items.sort(key=lambda item: item.path.parent.name != "browser")


@pytest.fixture(scope="session")
def shared():
    """Other people's labelled sets and sample files, which are kept beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "eval").is_dir():
        pytest.skip("needs the public data sets in ../shared")
    return folder


@pytest.fixture(scope="session")
def oracle_table():
    """Sixteen documents: small enough to count by hand."""
    return Table.from_bytes(build_table((ROOT / "tests/oracle/corpus.txt").read_text().splitlines()))


@pytest.fixture
def command(capsys):
    """Run `broadly` with these arguments; gives its exit status, output and error output."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run
