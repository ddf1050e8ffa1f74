import pytest

from broadly.errors import InputError
from tasks import serve


def test_serve_moves_on_from_a_taken_port():
    with serve.listen([0]) as first, serve.listen([first.server_port, 0]) as second:
        assert second.server_port != first.server_port
        with pytest.raises(InputError, match=f"Cannot serve on port {first.server_port}"):
            serve.listen([first.server_port])
