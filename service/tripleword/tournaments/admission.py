"""Who may enter a tournament, and who may see it."""

from enum import StrEnum

from msgspec import Struct

from tripleword.rules.errors import invalid


class Entry(StrEnum):
    OPEN = "open"
    CODE = "code"
    INVITATION = "invitation"


class Admits(StrEnum):
    ANYBODY = "anybody"
    PEOPLE = "people"
    BOTS = "bots"
    HOSTED = "hosted"  # bots that the server runs

    @property
    def who(self) -> str:
        return "hosted bots" if self is Admits.HOSTED else self.value

    def allows(self, bot: bool) -> bool:
        return self is Admits.ANYBODY or bot == (self is not Admits.PEOPLE)


class Visibility(StrEnum):
    PUBLIC = "public"
    UNLISTED = "unlisted"
    PRIVATE = "private"


class Admission(Struct, frozen=True, kw_only=True, omit_defaults=True):
    entry: Entry = Entry.OPEN
    admits: Admits = Admits.ANYBODY
    max_per_account: int | None = None
    visibility: Visibility = Visibility.PUBLIC

    def check_consistent(self) -> None:
        if self.visibility is Visibility.PRIVATE and self.entry is Entry.OPEN:
            raise invalid("Strangers cannot see a private tournament, so its entry is by code or invitation.")
