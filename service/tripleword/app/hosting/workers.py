"""A worker's sandbox, and the programs that it is given."""

import threading

from tripleword.app.errors import not_found
from tripleword.app.service import Service
from tripleword.rules.seats import Hosted
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.store.hosting import programs, versions


def sandbox(service: Service) -> Sandbox:
    """Each thread has its own, so that a person's reply does not wait behind a tournament's turn."""
    thread = threading.get_ident()
    if thread not in service.sandboxes:
        service.sandboxes[thread] = Sandbox(service.settings.cache)
    return service.sandboxes[thread]


def program_of(service: Service, bot_id: str, hosted: Hosted) -> Program:
    """It is read from the archive only if this host has not compiled it."""

    def read() -> bytes:
        version = versions.load(service.redis, bot_id).find(hosted.version)
        name = version and programs.name_of(version.digest, version.upload)
        if not name or not (data := b"".join(programs.read(service.archive, name))):
            raise not_found(f"The program of version {hosted.version} is no longer kept.")
        return data

    return Program(hosted.digest, read)
