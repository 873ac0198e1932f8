"""Hosted bots for tests.

Those written in WebAssembly's text format compile in a moment. Packing and compiling a Python bot takes over
half a minute, so there are few of those, and they are kept on disk until their sources change.
"""

import hashlib
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock
from wasmtime import wat2wasm

import tripleword_client
from tests.support.manual import ROOT
from tests.support.server import COMMAND, environment
from tripleword.formats.user_files import default_cache_dir
from tripleword.sandbox import packing
from tripleword.sandbox.programs import WIT

EXAMPLES = ROOT / "clients/examples/hosted"

_COMPONENT = """(component
  (import "tripleword:bot/host@1.0.0" (instance $host
    (type $fields (record (field "code" string) (field "detail" string)))
    (export "refusal" (type $refusal (eq $fields)))
    (export "log" (func (param "text" string)))
    (export "legal-moves" (func (param "game" u32) (param "limit" u32) (result (result string (error $refusal)))))))
  {imports}
  (core module $heap
    (memory (export "memory") 32)
    (global $next (mut i32) (i32.const 4096))
    (func (export "realloc") (param i32 i32 i32 i32) (result i32)
      (global.get $next)
      (global.set $next (i32.and (i32.add (global.get $next) (i32.add (local.get 3) (i32.const 7))) (i32.const -8)))))
  (core instance $heap (instantiate $heap))
  (alias core export $heap "memory" (core memory $memory))
  (alias core export $heap "realloc" (core func $realloc))
  (core func $log (canon lower (func $host "log") (memory $memory)))
  (core func $moves (canon lower (func $host "legal-moves") (memory $memory) (realloc $realloc)))
  (core module $main
    (import "host" "memory" (memory 32))
    (import "host" "log" (func $log (param i32 i32)))
    (import "host" "moves" (func $moves (param i32 i32 i32)))
    (data (i32.const 100) "-")
    (data (i32.const 1000) "{text}")
    (func $answer (param $at i32) (param $length i32) (result i32)
      (i32.store (i32.const 4) (local.get $at))
      (i32.store (i32.const 8) (local.get $length))
      (i32.const 0))
    (func $pass (result i32) (call $answer (i32.const 100) (i32.const 1)))
    (func $say (result i32) (call $answer (i32.const 1000) (i32.const {length})))
    (func $best (result i32) (local $start i32) (local $end i32)
      (call $moves (i32.const 0) (i32.const 1) (i32.const 32))
      (if (i32.load8_u (i32.const 32)) (then (call $log (i32.load (i32.const 36)) (i32.load (i32.const 40))) unreachable))
      (if (i32.eq (i32.load (i32.const 40)) (i32.const 2)) (then (return (call $pass))))
      (local.set $end (local.tee $start (i32.add (i32.load (i32.const 36)) (i32.const 10))))
      (loop $scan
        (local.set $end (i32.add (local.get $end) (i32.const 1)))
        (br_if $scan (i32.ne (i32.load8_u (local.get $end)) (i32.const 34))))
      (call $answer (local.get $start) (i32.sub (local.get $end) (local.get $start))))
    (func (export "choose") (param $cgp i32) (param $cgp_length i32) (param $game i32) (param $game_length i32)
      (result i32) (local $n i32)
      {body}))
  (core instance $main (instantiate $main (with "host" (instance
    (export "memory" (memory $memory)) (export "log" (func $log)) (export "moves" (func $moves))))))
  (type $fields (record (field "move" string) (field "note" string)))
  (export $answer "answer" (type $fields))
  (func (export "choose") (param "cgp" string) (param "game" string) (result (result $answer (error string)))
    (canon lift (core func $main "choose") (memory $memory) (realloc $realloc))))"""  # noqa: E501


def text_bot(body="(call $best)", text="", imports=""):
    """`body` ends with `$best` (the top score), `$pass` or `$say`, which answers `text`, kept at 1000."""
    wat = _COMPONENT.format(body=body, text=text, length=len(text), imports=imports)
    return bytes(wat2wasm(wat))


def greedy_bot(label=""):
    """It plays the top score, and logs its label. Each label gives another digest."""
    return text_bot(f"(call $log (i32.const 1000) (i32.const {len(label)})) (call $best)", label)


LOOP = text_bot("(loop $again (br $again)) unreachable")
TRAP = text_bot("unreachable")
MEMORY_HOG = text_bot(
    """(loop $more
         (local.set $n (memory.grow (i32.const 16)))
         (if (i32.lt_s (local.get $n) (i32.const 0)) (then unreachable))
         (memory.fill (i32.shl (local.get $n) (i32.const 16)) (i32.const 1) (i32.const 1048576))
         (br $more))
       unreachable"""
)
FLOOD = text_bot("(loop $again (call $log (i32.const 0) (i32.const 1000000)) (br $again)) unreachable")
ILLEGAL = text_bot("(call $say)", "1A ZZZZZZZZ")
MALFORMED = greedy_bot()[:-40]


def kept(name, ingredients, make):
    """The path of the file that `make(folder)` writes, which is made again only if the ingredients change."""
    digest = hashlib.sha256(b"\0".join(ingredients)).hexdigest()[:16]
    path = default_cache_dir() / "test-programs" / digest / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=path.parent) as folder:
                make(Path(folder))
                Path(folder, name).replace(path)
    return path


def packed(name, sources):
    """The path of what `tripleword pack NAME.py` makes in a folder of these `sources`, by file name."""
    client, guest = Path(tripleword_client.__file__).parent, WIT.with_name("guest")
    files = [WIT, Path(packing.__file__), *sorted(guest.glob("*.py"))]
    files += [client / each for each in packing._COPIED["tripleword_client"]]

    def make(folder):
        for file, text in sources.items():
            (folder / file).write_text(text)
        subprocess.run([COMMAND, "pack", f"{name}.py"], cwd=folder, env=environment(), check=True)
        assert {path.name for path in folder.iterdir()} == {*sources, f"{name}.wasm"}

    ingredients = [version("componentize-py").encode(), repr(sources).encode(), *map(Path.read_bytes, files)]
    return kept(f"{name}.wasm", ingredients, make)


def example(language, defines=""):
    """The path of the example in `c` or `js`, built by its Makefile."""

    def make(folder):
        command = ["make", f"{folder}/{language}.wasm", f"OUT={folder}", f"DEFINES={defines}"]
        subprocess.run(command, cwd=EXAMPLES, check=True)

    files = [
        WIT,
        *(EXAMPLES / name for name in ("Makefile", "package.json", "bot.js", "bot.h", "bot.c", "glue.c")),
    ]
    return kept(f"{language}.wasm", [defines.encode(), *map(Path.read_bytes, files)], make)
