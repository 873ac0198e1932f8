"""The names that no player may take, as they would pass for the server's staff or its computer."""

import re
import unicodedata

from anyascii import anyascii
from confusable_homoglyphs.confusables import is_confusable

from tripleword.app.names import DELETED
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules.errors import invalid
from tripleword.store.accounts import renamings

_STAFF = ("operator", "moderator", "admin", "administrator", "sysop")  # not even as one word of a name
_ALONE = ("tripleword", "staff", "support", "system", "server", "mod", "computer", DELETED, *LEVELS)
_FILLERS = ("the", "level", "official", "team", "site", "real")

# What passes for a letter within ASCII. Case is ignored, so "i" is "I", which is "l".
_SAME_LETTER = str.maketrans("i1|!03457@$", "lllloeastas")
_WORD = re.compile(r"[A-Za-z0-9|@$]+")
_CAPITALISED = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def check(service: Service, name: str, player_id: str | None = None) -> None:
    """`player_id` is that of a player who is changing their name."""
    if is_reserved(name):
        raise invalid(f"The name {name} could pass for the server's staff or its computer. Choose another.")
    replaced = renamings.replaced_names(service.redis, player_id) if player_id else []
    if any(_skeleton(_as_ascii(each)) == _skeleton(_as_ascii(name)) for each in replaced):
        raise invalid("A moderator has replaced that name. Choose another.")


def is_reserved(name: str) -> bool:
    plain = _as_ascii(name)
    words = [*_WORD.findall(plain), *_CAPITALISED.findall(plain)]
    return any(_STAFF_WORD.fullmatch(each) for word in words for each in _readings(word)) or any(
        map(_WHOLE_NAME.fullmatch, _readings(plain))
    )


def _readings(text: str) -> set[str]:
    """Digits and marks at either end may be letters, as in "0perator", or only added, as in "expert 2"."""
    starts = (text, re.sub(r"^[^A-Za-z]+", "", text))
    return {_skeleton(each) for start in starts for each in (start, re.sub(r"[^A-Za-z]+$", "", start))}


def _as_ascii(name: str) -> str:
    return "".join(map(_look_alike, unicodedata.normalize("NFKD", name)))


def _look_alike(char: str) -> str:
    """The letter that Unicode lists it as confusable with, or else its usual spelling in ASCII."""
    found = [] if char.isascii() else is_confusable(char) or []
    listed = (each["c"] for entry in found for each in entry["homoglyphs"])
    letters = next((each for each in listed if each.isascii() and each.isalnum()), None) or anyascii(char)
    return " " if letters.startswith(":") else letters  # an emoji is spelt as :its_name:


def _skeleton(text: str) -> str:
    """The same for two texts in ASCII that look alike."""
    return re.sub(r"[^a-z0-9]", "", text.lower().translate(_SAME_LETTER)).replace("rn", "m")


def _any_of(*words: str) -> str:
    return f"(?:{'|'.join(map(_skeleton, words))})"


_STAFF_WORD = re.compile(f"{_any_of(*_STAFF)}s?")
_RESERVED, _FILLER = _any_of(*_STAFF, *_ALONE), _any_of(*_FILLERS)
_WHOLE_NAME = re.compile(f"{_FILLER}*{_RESERVED}(?:{_RESERVED}|{_FILLER})*")
