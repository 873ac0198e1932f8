"""Who this user is on each server, remembered between runs."""

import getpass
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import platformdirs
from msgspec import Struct

from tripleword_client.client import Client
from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.models import Player

__all__ = ["recall"]  # for the full package

_FORMAT = 1


class _Identity(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: bool
    token: str
    granted: bool = False  # in a browser, by a player who was not made here


class _Identities(Struct):
    format: int
    servers: dict[str, list[_Identity]]


def identities_path() -> Path:
    return platformdirs.user_config_path("tripleword") / "identities.json"


def sign_in(client: Client, name: str | None = None, *, bot: bool = False, exact: bool = True) -> Player:
    """Makes the client act as the player remembered for its server, signing up if there is none.

    Without a name, that is the one who signed in through a browser, or else the first person (or bot) to
    have been remembered. A client that already has a token keeps it. Unless `exact`, a name that the server
    refuses is replaced by one that it takes.
    """
    if client.token:
        return client.get_me()
    if player := recall(client, name, bot=bot):
        return player
    with _locked():
        return recall(client, name, bot=bot) or _sign_up(client, name, bot, exact and bool(name))


def sign_in_with_browser(client: Client, show: Callable[[str], object]) -> Player:
    """Makes the client act as the player who allows it, at the address given to `show`, and remembers that.

    The token can only play. It takes the place of any earlier one from a browser.
    """
    from tripleword_client import oauth  # slow to import

    client.token = oauth.authorize(client.url, show)
    player = client.get_me()
    for earlier in _replace_grant(client, _Identity(player.name, False, client.token, granted=True)):
        with suppress(TriplewordError):  # the player can still revoke it on the account page
            oauth.revoke(client.url, earlier.token)
    return player


def sign_out(client: Client) -> bool:
    """Revokes and forgets the token that came from a browser. Says whether there was one."""
    from tripleword_client import oauth

    granted = [each for each in _load().servers.get(client.url, ()) if each.granted]
    for identity in granted:
        oauth.revoke(client.url, identity.token)
    return bool(granted and _replace_grant(client))


def made_here(client: Client) -> list[str]:
    """The names of the people who were signed up from this machine."""
    known = _load().servers.get(client.url, ())
    return list(dict.fromkeys(each.name for each in known if not (each.bot or each.granted)))


def _replace_grant(client: Client, *new: _Identity) -> list[_Identity]:
    """Returns the one that there was, if any."""
    with _locked():
        identities = _load()
        known = identities.servers.get(client.url, [])
        identities.servers[client.url] = [*(each for each in known if not each.granted), *new]
        _save(identities)
        return [each for each in known if each.granted]


def rename(client: Client, name: str) -> Player:
    """Renames the client's player, who is remembered under the new name from then on."""
    with _locked():
        identities = _load()
        known = identities.servers.get(client.url, [])
        for index, identity in enumerate(known):
            if identity.token == client.token:
                if any(
                    each is not identity and (each.name, each.bot) == (name, identity.bot) for each in known
                ):
                    raise TriplewordError(
                        f"Another player is remembered here as {name}. Choose another name."
                    )
                known[index] = _Identity(name, identity.bot, identity.token)
        player = client.rename_me(name)
        _save(identities)
        return player


def remove(client: Client) -> None:
    """Deletes the client's player, on the server and from those remembered."""
    with _locked():
        identities, token = _load(), client.token
        client.remove_me()
        known = identities.servers.get(client.url, [])
        known[:] = [each for each in known if each.token != token]
        _save(identities)


@contextmanager
def _locked() -> Iterator[None]:
    from filelock import FileLock  # slow to import, and of no use to a game with no server

    path = identities_path()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            yield
    except OSError as error:
        raise TriplewordError(f"Cannot remember a token in {path}: {error.strerror}.") from error


def recall(client: Client, name: str | None = None, *, bot: bool = False) -> Player | None:
    """As `sign_in`, but never signs up. Tokens that are refused are kept: the server may be restored."""
    for identity in _remembered(client, name, bot):
        client.token = identity.token
        try:
            return client.get_me()
        except ApiError as error:
            client.token = None
            if error.code != "unauthorized":
                raise
            if identity.granted:  # a new player of the same name would look as if its games were lost
                raise TriplewordError(
                    f"The sign-in of {identity.name} has expired or been revoked. "
                    "Run `tripleword play` with --sign-in, or with --sign-out."
                ) from None
    return None


def _remembered(client: Client, name: str | None, bot: bool) -> list[_Identity]:
    known = [identity for identity in _load().servers.get(client.url, ()) if identity.bot == bot]
    granted = [identity for identity in known if identity.granted and name in (None, identity.name)]
    own = [each for each in known if not each.granted and each.name == (name or known[0].name)][::-1]
    return (own or granted) if name else (granted or own)


def create_player_like(client: Client, name: str, bot: bool) -> Player:
    """For a name that nobody chose, such as a login's or a file's. "admin" and "greedy" are reserved."""
    try:
        return client.create_player(name, bot=bot)
    except ApiError as error:
        if error.code != "invalid_request":
            raise
        return client.create_player(f"{name} bot" if bot else "player", bot=bot)


def _sign_up(client: Client, name: str | None, bot: bool, exact: bool) -> Player:
    refused = _remembered(client, name, bot)
    name = name or (refused[0].name if refused else _login_name())
    player = client.create_player(name, bot=bot) if exact else create_player_like(client, name, bot)
    assert client.token is not None
    identities = _load()
    identities.servers.setdefault(client.url, []).append(_Identity(name, bot, client.token))
    _save(identities)
    return player


def _save(identities: _Identities) -> None:
    path = identities_path()
    # A temporary file has mode 0600 from the start, and the rename leaves no half-written one.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(msgspec.json.format(msgspec.json.encode(identities)) + b"\n")
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, path)


def _load() -> _Identities:
    path = identities_path()
    try:
        identities = msgspec.json.decode(path.read_bytes(), type=_Identities)
    except FileNotFoundError:
        return _Identities(_FORMAT, {})
    except (OSError, msgspec.DecodeError) as error:
        raise TriplewordError(f"Cannot read the tokens in {path} ({error}). Mend or move it.") from error
    if identities.format > _FORMAT:
        raise TriplewordError(f"{path} was written by a later release of Tripleword.")
    return identities


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container may run as a user that has no name
        return "player"
