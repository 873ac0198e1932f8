"""Time and memory to compile word lists, and the memory of a process that then plays with them.

    python tests/benchmarks/engine_lexicon.py [TILES FILE]

With no file it takes `english`, and a list ten times as long made by giving its words random endings.
"""

import multiprocessing
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tripleword.engine.lexicon import Lexicon, cached_lexicon
from tripleword.engine.selfplay import Match
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import WordList, read_word_list, shipped_word_list
from tripleword.rules.options import PRESETS

MB = 2**20


def compile_list(words: WordList, folder: Path):
    before, start = psutil.Process().memory_info().rss, time.process_time()
    lexicon = cached_lexicon(words, folder)
    compiled = time.process_time()
    lexicon.warm()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - before
    graph, word_map = (path.stat().st_size / MB for path in sorted(folder.glob(f"{words.digest}*")))
    print(f"{len(words.words):,} words: graph {compiled - start:.1f} s, {graph:.0f} MB;", end=" ")
    print(f"word map {time.process_time() - compiled:.1f} s, {word_map:.0f} MB; peak {peak / MB:+.0f} MB")


def play(lexicon: Lexicon):
    Match(
        lexicon, shipped_layouts()["standard"], PRESETS["tournament"], ["expert", "casual"], rollouts=20_000
    ).game(0)
    memory = psutil.Process().memory_info()
    peak = next(line for line in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in line)
    print(
        f"  after a game by expert: {memory.rss / MB:.0f} MB, {memory.shared / MB:.0f} MB of it shared;",
        end=" ",
    )
    print(f"peak {int(peak.split()[1]) / 1024:.0f} MB")


def word_lists():
    if sys.argv[1:]:
        yield read_word_list(Path(sys.argv[2]).read_bytes(), shipped_tile_sets()[sys.argv[1]])
        return
    english, chance = shipped_word_list("english"), random.Random(0)
    yield english
    endings = [word for word in english.words if len(word) <= 3]
    longer = {word[:12] + ending for word in english.words for ending in chance.sample(endings, 10)}
    yield WordList.of(longer, english.tile_set)


def apart(method, function, *arguments):
    process = multiprocessing.get_context(method).Process(target=function, args=arguments)
    process.start()
    process.join()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for words in word_lists():
            apart("fork", compile_list, words, Path(folder))
            apart("spawn", play, cached_lexicon(words, Path(folder)))
