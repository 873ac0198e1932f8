"""Names for new things."""

import hashlib
import secrets

# Letters and digits only, so that an id can be double-clicked and never looks like a flag.
_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnpqrstuvwxyz"
_LENGTH = 10


def is_id(text: str) -> bool:
    return len(text) == _LENGTH and set(text) <= set(_ALPHABET)


def new_id(length: int = _LENGTH) -> str:
    """58 random bits at the default length: enough to be the secret of an unlisted link."""
    return _spell(secrets.randbelow(len(_ALPHABET) ** length), length)


def derived_id(source: str) -> str:
    """Always the same for one source, and no easier to guess than it is."""
    return _spell(int.from_bytes(hashlib.sha256(source.encode()).digest()), _LENGTH)


def _spell(number: int, length: int) -> str:
    return "".join(_ALPHABET[number // len(_ALPHABET) ** place % len(_ALPHABET)] for place in range(length))


def id_in(key: bytes | str) -> str:
    """The id that a key such as `game:{ID}:head` has between its braces."""
    text = key.decode() if isinstance(key, bytes) else key
    return text.partition("{")[2].partition("}")[0]
