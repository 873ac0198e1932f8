"""Where a free word list can be had for each language. The licences are as the Debian packages state them."""

from msgspec import Struct
from msgspec.structs import replace

_NO_CAPITALS = "--skip-names --skip-abbreviations"
_HUNSPELL = "/usr/share/hunspell"


class FreeList(Struct, frozen=True):
    package: str  # in Debian and Ubuntu
    path: str
    licence: str
    flags: str  # of `lexicon add`
    stems_only: bool = False
    expansion: str = ""  # a shell command that prints the words, if the file has only their stems


def _words(package: str, file: str, licence: str, flags: str = _NO_CAPITALS) -> FreeList:
    return FreeList(package, f"/usr/share/dict/{file}", licence, flags)


def _hunspell(locale: str, licence: str, stems_only: bool = False) -> FreeList:
    return FreeList(f"hunspell-{locale[:2]}", f"{_HUNSPELL}/{locale}.dic", licence, _NO_CAPITALS, stems_only)


def _expanded(locale: str, licence: str, encoding: str = "") -> FreeList:
    """`unmunch` also prints forms that are not words, which `hunspell` itself then removes."""
    steps = [
        f"unmunch {_HUNSPELL}/{locale}.dic {_HUNSPELL}/{locale}.aff 2>/dev/null",
        encoding and f"iconv -f {encoding} -t UTF-8",
        f"hunspell -d {locale} -i UTF-8 -G",
    ]
    return replace(_hunspell(locale, licence), expansion=" | ".join(filter(None, steps)))


# By tile set. `unmunch` crashes on Turkish and adds nothing to Hungarian, and the Greek file has every form.
FREE_LISTS = {
    "afrikaans": _expanded("af_ZA", "LGPL-2.1+"),
    "bulgarian": _words("wbulgarian", "bulgarian", "GPL-2"),
    "catalan": _words("wcatalan", "catalan", "GPL-2+"),
    "czech": _expanded("cs_CZ", "GPL-2"),
    "danish": _words("wdanish", "danish", "GPL-2+"),
    "dutch": _words("wdutch", "dutch", "BSD or CC-BY-3.0"),
    "french": _words("wfrench", "french", "GPL-2+"),
    "german": _words("wngerman", "ngerman", "GPL-2+", "--skip-abbreviations"),
    "greek": _hunspell("el_GR", "MPL-1.1, GPL-2 or LGPL-2.1"),
    "hungarian": _hunspell("hu_HU", "GPL-3+, LGPL-3+ or MPL-2.0+", stems_only=True),
    "italian": _words("witalian", "italian", "GPL-3+"),
    "norwegian": _words("wnorwegian", "bokmaal", "GPL-2+"),
    "polish": _words("wpolish", "polish", "Apache-2.0, CC-BY-4.0, GPL-2, LGPL-2.1 or MPL-1.1"),
    "portuguese": _words("wportuguese", "portuguese", "GPL-2+, LGPL-2.1+ or MPL-1.1"),
    "romanian": _expanded("ro_RO", "GPL-2, LGPL-2.1 or MPL-1.1"),
    "russian": _expanded("ru_RU", "BSD-style"),
    "slovak": _expanded("sk_SK", "GPL-2, LGPL-2.1 or MPL-1.1"),
    "slovene": _expanded("sl_SI", "GPL or LGPL", "ISO-8859-2"),
    "spanish": _words("wspanish", "spanish", "public domain"),
    "swedish": _words("wswedish", "swedish", "GPL-2+"),
    "turkish": _hunspell("tr_TR", "MPL-2.0", stems_only=True),
}
