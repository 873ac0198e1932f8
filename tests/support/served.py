"""A `Backend` on a real port, for a test that needs settings of its own and no workers."""

import threading
from contextlib import contextmanager

from werkzeug.serving import make_server


@contextmanager
def served(backend):
    """Gives its address."""
    server = make_server("127.0.0.1", 0, backend.app, threaded=True)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}"
    finally:
        server.shutdown()
