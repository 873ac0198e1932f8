"""The process that sends webhooks and pushes. It waits on all receivers at once, so none delays another."""

import asyncio
import resource
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import aiohttp
import structlog
from redis import RedisError

from tripleword.app.push import deliveries as pushes
from tripleword.app.service import Service
from tripleword.app.webhooks import addresses, deliveries
from tripleword.app.webhooks.deliveries import Answer
from tripleword.store import push
from tripleword.store.core.schedule import Lease
from tripleword.store.webhooks import Attempt

MAX_REQUESTS = 8000  # open at once
_NAME_LOOK_UPS = 1000  # at once
_POLL_SECONDS = 0.1
_LEASED_AT_ONCE = 200

T = TypeVar("T")

log = structlog.get_logger()


def _public_socket(found: tuple[Any, ...]) -> socket.socket:
    """aiohttp calls this with each address that it is about to connect to."""
    family, kind, protocol, _, address = found
    if not addresses.is_public(address[0]):
        raise OSError(addresses.NOT_PUBLIC)
    return socket.socket(family, kind, protocol)


class Sender:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._store = ThreadPoolExecutor(4)
        self._sending: set[asyncio.Task[None]] = set()
        self._freed = asyncio.Event()  # set when a request ends, as its hook may have more to send

    async def run(self, *, until_idle: bool = False) -> None:
        # Names are looked up on the default threads, which a slow name server must not use up.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_NAME_LOOK_UPS))
        connector = aiohttp.TCPConnector(
            limit=0,
            force_close=True,
            resolver=aiohttp.ThreadedResolver(),
            socket_factory=None if self._service.settings.allow_private_webhooks else _public_socket,
        )
        timeout = aiohttp.ClientTimeout(total=deliveries.TIMEOUT)
        async with aiohttp.ClientSession(
            connector=connector, timeout=timeout, cookie_jar=aiohttp.DummyCookieJar(), auto_decompress=False
        ) as session:
            while True:
                was_idle = not self._sending
                self._freed.clear()
                leases = await self._take()
                for lease in leases:
                    task = asyncio.create_task(self._serve(session, lease))
                    self._sending.add(task)
                    task.add_done_callback(self._sending.discard)
                if until_idle and was_idle and not leases:
                    return
                if len(leases) < _LEASED_AT_ONCE:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._freed.wait(), _POLL_SECONDS)

    async def _take(self) -> list[Lease]:
        room = min(MAX_REQUESTS - len(self._sending), _LEASED_AT_ONCE)
        try:
            return await self._in_store(deliveries.take, room)
        except RedisError:  # the other workers report an outage
            await asyncio.sleep(1)
            return []

    async def _serve(self, session: aiohttp.ClientSession, lease: Lease) -> None:
        """If this fails, the delivery is sent again once its lease has run out."""
        try:
            await (self._send_push if lease.kind == push.SEND.kind else self._send_webhook)(session, lease)
        except RedisError as error:
            log.warning("delivery interrupted", error=str(error))
        except Exception:
            log.exception("delivery failed", task=lease.name)
        self._freed.set()

    async def _send_webhook(self, session: aiohttp.ClientSession, lease: Lease) -> None:
        if not (found := await self._in_store(deliveries.load, lease)):
            return
        (hook, delivery), at, started = found, self._service.now(), time.monotonic()
        headers = deliveries.headers(hook, delivery, at)
        answer = await self._post(session, hook.url, headers, delivery.body.encode())
        took = round((time.monotonic() - started) * 1000)
        attempt = Attempt(
            delivery.id, delivery.type, delivery.failures + 1, at, took, answer.status, answer.error
        )
        await self._in_store(deliveries.finish, lease, hook, attempt, answer.asked_wait)

    async def _send_push(self, session: aiohttp.ClientSession, lease: Lease) -> None:
        if request := await self._in_store(pushes.load, lease):
            answer = await self._post(session, request.subscription.endpoint, request.headers, request.body)
            await self._in_store(pushes.finish, lease, request, answer)

    async def _post(
        self, session: aiohttp.ClientSession, address: str, headers: dict[str, str], body: bytes
    ) -> Answer:
        status, wait = None, 0
        try:
            url = addresses.parse(address)
            async with session.post(url, data=body, headers=headers, allow_redirects=False) as reply:
                status = reply.status
            redirect = " Redirects are not followed." if 300 <= status < 400 else ""
            error = None if 200 <= status < 300 else f"It answered {status}.{redirect}"
            wait = deliveries.retry_after(reply.headers.get("Retry-After", ""), self._service.now())
        except (aiohttp.ClientError, OSError, ValueError) as failure:
            error = _explain(failure)
        return Answer(status, error, wait)

    async def _in_store(self, function: Callable[..., T], *arguments: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(
            self._store, function, self._service, *arguments
        )


def _explain(failure: Exception) -> str:
    """In our own words, which hold no address and nothing that the receiver said."""
    if isinstance(failure, TimeoutError):
        return f"It did not answer within {deliveries.TIMEOUT} seconds."
    if isinstance(failure, aiohttp.ClientSSLError):
        return "No secure connection could be made. Check its certificate."
    if isinstance(failure, aiohttp.ClientConnectorDNSError):
        return addresses.NOT_PUBLIC
    if isinstance(failure, aiohttp.ClientConnectorError):
        return (
            addresses.NOT_PUBLIC
            if addresses.NOT_PUBLIC in str(failure.os_error)
            else "It could not be reached."
        )
    return "It gave no HTTP answer."


def send_forever(service: Service) -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MAX_REQUESTS + 1000
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    asyncio.run(Sender(service).run())
