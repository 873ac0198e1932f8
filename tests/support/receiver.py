"""A receiver of webhooks on loopback, and a way to run the sender in the test's own process."""

import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tripleword.cli.runtime.sender import Sender


class Receiver:
    """Answers with `status`, or with None not until it is closed. `got` has each body and its headers."""

    def __init__(self, status=204, headers=None):
        self.status, self.got, self.paths, self.closed = status, [], [], threading.Event()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body, status = self.rfile.read(int(self.headers["Content-Length"])), receiver.status
                receiver.paths.append(self.path)
                receiver.got.append((body, dict(self.headers)))
                if status is None:
                    receiver.closed.wait()
                    return
                self.send_response(status)
                for header in (headers or {}).items():
                    self.send_header(*header)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket.listen(64)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/hook"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def events(self, kind):
        """The data of each delivery of a type, in the order of the game's versions."""
        found = [event["data"] for body, _ in self.got if (event := json.loads(body))["type"] == kind]
        return sorted(found, key=lambda data: data.get("version", 0))

    def close(self):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()


def deliver(backend):
    """Sends what is due, and returns once nothing is."""
    asyncio.run(Sender(backend.service).run(until_idle=True))
