"""The loopback HTTP server that Competitive Companion posts problems to."""

import contextlib
import os
import queue
import re
import socketserver
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler

from onesrc.errors import InputError
from onesrc.scaffold.companion import PostedProblem, parse_problem

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 16 << 20
_IDLE_SECONDS = 10


@dataclass
class Delivery:
    """One request. Its sender waits for `answer`, so a 200 means that the files are on disk."""

    problem: PostedProblem | None
    refusal: str = ""
    status: queue.SimpleQueue[HTTPStatus] = field(default_factory=queue.SimpleQueue)
    sent: threading.Event = field(default_factory=threading.Event)

    def answer(self, saved: bool) -> None:
        self.status.put(HTTPStatus.OK if saved else HTTPStatus.INTERNAL_SERVER_ERROR)
        self.sent.wait(_IDLE_SECONDS)


class Inbox(socketserver.ThreadingTCPServer):
    """Reads requests on threads, so that a stalled one blocks no other; hands them out in turn."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.
    request_queue_size = 64  # A whole contest arrives at once.

    def __init__(self, port: int) -> None:
        self.deliveries: queue.SimpleQueue[Delivery] = queue.SimpleQueue()
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise InputError(
                f"cannot listen on port {port}: {error.strerror}; "
                "stop the other listener, or choose another with --port"
            ) from error

    @property
    def port(self) -> int:
        return int(self.server_address[1])

    def __iter__(self) -> Iterator[Delivery]:
        threading.Thread(target=self.serve_forever, args=(0.1,), daemon=True).start()
        try:
            while True:
                with contextlib.suppress(queue.Empty):  # Waking lets Windows deliver Ctrl-C.
                    yield self.deliveries.get(timeout=0.5)
        finally:
            self.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Inbox
    timeout = _IDLE_SECONDS

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The extension does not wait for an answer.
            super().handle()

    def do_POST(self) -> None:
        if objection := self._objection():
            return self._refuse(*objection)
        try:
            problem = parse_problem(self.rfile.read(int(self.headers["Content-Length"])))
        except InputError as error:
            return self._refuse(HTTPStatus.BAD_REQUEST, str(error))
        delivery = Delivery(problem)
        self.server.deliveries.put(delivery)
        try:
            self._reply(delivery.status.get())
        finally:
            delivery.sent.set()

    def _objection(self) -> tuple[HTTPStatus, str] | None:
        # Any open page can make the browser post to localhost. The browser then names the page
        # in Origin, or its own host in Host; the extension's requests do neither.
        host, origin = self.headers.get("Host", "localhost"), self.headers.get("Origin")
        if not re.fullmatch(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", host) or (
            origin is not None and not re.match(r"[\w-]+-extension://", origin)
        ):
            return HTTPStatus.FORBIDDEN, "the request came from a web page, not the extension"
        if self.headers.get_content_type() != "application/json":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "the request is not application/json"
        length = self.headers.get("Content-Length", "")
        if not re.fullmatch(r"[0-9]{1,20}", length):
            return HTTPStatus.LENGTH_REQUIRED, "the request has no Content-Length"
        if int(length) > MAX_REQUEST_BYTES:
            limit = f"the request is over the limit of {MAX_REQUEST_BYTES >> 20} MiB"
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit
        return None

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self.server.deliveries.put(Delivery(None, reason))
        self._reply(status, reason)

    def _reply(self, status: HTTPStatus, text: str = "") -> None:
        body = text.encode(errors="replace")
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay silent: what matters reaches the command line as a `Delivery`."""
