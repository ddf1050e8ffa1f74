"""A static host on loopback for the tests and the benchmark, which can be made to misbehave."""

import contextlib
import mimetypes
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit


@dataclass
class Reply:
    path: str
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=dict)
    chunks: Iterable[bytes] | None = None
    """Sent in place of the body, whose length is still announced: for slow and broken transfers."""


class Host:
    """Serves each folder under its path, such as "/course/broadly/". `tamper` may change any reply."""

    def __init__(self, folders: Mapping[str, Path], tamper: Callable[[Reply], object] | None = None) -> None:
        self.folders = dict(folders)
        self.tamper = tamper
        self.log: list[tuple[str, int]] = []
        """The path and size of each reply so far."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + next(iter(folders))

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _find(self, path: str) -> Reply:
        for prefix, folder in self.folders.items():
            file = folder / (path.removeprefix(prefix) or "index.html")
            if path.startswith(prefix) and ".." not in file.parts and file.is_file():
                kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
                return Reply(path, 200, file.read_bytes(), {"Content-Type": kind})
        return Reply(path, 404, b"Not found")

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        reply = self._find(unquote(urlsplit(request.path).path))
        if self.tamper:
            self.tamper(reply)
        self.log.append((reply.path, len(reply.body)))
        request.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": str(len(reply.body))}).items():
            request.send_header(name, value)
        with contextlib.suppress(ConnectionError):
            request.end_headers()
            for chunk in [] if request.command == "HEAD" else reply.chunks or [reply.body]:
                request.wfile.write(chunk)

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                answer(self)

            do_HEAD = do_GET

            def log_message(self, format: str, *args: object) -> None:
                pass

        return Handler
