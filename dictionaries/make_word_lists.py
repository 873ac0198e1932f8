"""Makes words/english.txt and words/common.txt.

    apt-get install scowl npm
    python dictionaries/make_word_lists.py

The lists that ship were made from scowl 2020.12.07.
"""

import re
import subprocess
import tarfile
import tempfile
import unicodedata
from pathlib import Path

HERE = Path(__file__).parent
SCOWL = Path("/usr/share/dict/scowl")
SHORT_WORDS_PACKAGE = "word-list@4.1.0"
NEWER_WORDS = {"OK", "EW", "ZEN"}


def letters_only(text: str) -> set[str]:
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return set(re.findall("^[A-Z]+$", unaccented.upper(), re.MULTILINE))


def scowl(size: int) -> set[str]:
    """The larger the size, the rarer the words."""
    paths = [path for path in SCOWL.glob("*-words.*") if int(path.suffix[1:]) <= size]
    if not paths:
        raise SystemExit(f"There are no word lists in {SCOWL}. Install Debian's scowl package.")
    return letters_only("\n".join(path.read_text(encoding="utf-8") for path in paths))


def npm_word_list() -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", SHORT_WORDS_PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            words = package.extractfile("package/words.txt")
            assert words
            return letters_only(words.read().decode())


def of_length(words: set[str], shortest: int, longest: int) -> set[str]:
    return {word for word in words if shortest <= len(word) <= longest}


def screened(words: set[str]) -> set[str]:
    lines = (HERE / "screened.txt").read_text(encoding="utf-8").splitlines()
    unwanted = re.compile("|".join(line for line in lines if line and not line.startswith("#")))
    return {word for word in words if not unwanted.fullmatch(word)}


def main() -> None:
    # The short words among SCOWL's rare ones include abbreviations, so those come from elsewhere.
    english = of_length(scowl(80), 5, 15) | of_length(npm_word_list(), 2, 4) | of_length(scowl(50), 3, 4)
    english |= NEWER_WORDS
    for name, words in (("english", english), ("common", screened(scowl(35) & english))):
        (HERE / "words" / f"{name}.txt").write_text("".join(f"{word}\n" for word in sorted(words)))
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main()
