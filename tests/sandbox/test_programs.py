"""Only WebAssembly that is a bot is compiled, and it is compiled once."""

import os
import signal
import subprocess
import time

import pytest
from wasmtime import wat2wasm

from tests.support.programs import MALFORMED, greedy_bot, text_bot
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.hosting import Limits
from tripleword.sandbox import programs
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import MAX_BYTES, CompiledPrograms, Program

GOOD = greedy_bot()


@pytest.fixture
def folder(tmp_path):
    return CompiledPrograms(tmp_path, threads=1)


def importing(name, member="f"):
    return text_bot(imports=f'(import "{name}" (instance (export "{member}" (func))))')


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"", "not a WebAssembly component"),
        (b"def choose(game): ...", "`tripleword pack` makes one"),
        (b"(component)", "not a WebAssembly component"),
        (bytes(wat2wasm("(module)")), "core WebAssembly module"),
        (MALFORMED, "not a valid WebAssembly component"),
        (bytes(wat2wasm("(component)")), "does not export `choose`"),
        (GOOD.replace(b"note", b"nota"), "does not export `choose`"),
        (importing("acme:net/fetch@1.0.0"), "imports acme:net/fetch@1.0.0"),
        (GOOD.replace(b"host@1.0.0", b"host@2.0.0"), "imports tripleword:bot/host@2.0.0"),
        (GOOD.replace(b"legal-moves", b"their-tiles"), "imports the function their-tiles"),
        (GOOD.replace(b"limit\x79", b"limit\x7a"), "does not import legal-moves as"),  # s32, for u32
        (text_bot(imports="(core module (memory 1 1 shared))"), "not a valid"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_bot_is_refused_with_the_reason(folder, tmp_path, data, said):
    with pytest.raises(Refusal, match=said) as refused:
        folder.compile(Program.of(data))
    assert refused.value.code is Code.BAD_FILE
    assert {path.suffix for path in tmp_path.iterdir()} <= {".lock"}


def test_neither_machine_code_nor_too_much_nor_another_program_is_accepted(folder):
    folder.compile(program := Program.of(GOOD))
    with pytest.raises(Refusal, match="not a WebAssembly component"):
        Program.of(folder.path(program.digest).read_bytes())
    with pytest.raises(Refusal, match="at most 40 MB"):
        Program.of(GOOD.ljust(MAX_BYTES + 1))
    with pytest.raises(Refusal, match="not the program"):
        folder.compile(Program("0" * 64, program.read))


@pytest.mark.parametrize(
    ("limit", "said"),
    [("COMPILE_SECONDS = 1", "seconds to compile"), ("COMPILE_BYTES = 2**27", "GB to compile")],
)
def test_compiling_is_stopped_at_its_limits(folder, monkeypatch, limit, said):
    compiler = f"import sys, tripleword.sandbox.child.compiler as c; c.{limit}; c.main(sys.argv[1])"
    python = programs.child_command("compiler")[0]
    monkeypatch.setattr(programs, "child_command", lambda _, target: [python, "-c", compiler, target])
    tangle = "(loop (br_if 0 (local.tee $n (i32.load (local.get $n)))))" * 100_000
    with pytest.raises(Refusal, match=said):
        folder.compile(Program.of(text_bot(f"{tangle} (call $pass)")))


def test_a_compiler_that_is_killed_is_no_fault_of_the_program(folder, monkeypatch):
    killed = subprocess.CompletedProcess([], -signal.SIGKILL, b"", b"")
    monkeypatch.setattr(subprocess, "run", lambda *arguments, **options: killed)
    with pytest.raises(ChildProcessError):
        folder.compile(Program.of(GOOD))


def test_a_program_is_read_once_and_again_only_if_its_file_is_of_no_use(tmp_path, game):
    reads = []
    program = Program(Program.of(GOOD).digest, lambda: reads.append(1) or GOOD)

    def play():
        with Sandbox(tmp_path) as sandbox:
            assert sandbox.choose(program, Limits(), game._change.game, game._table.lexicon, list).move
        return sandbox.programs.path(program.digest)

    path = play()
    assert play() == path and len(reads) == 1
    path.write_bytes(b"for another processor")
    play()
    assert len(reads) == 2


def test_a_full_folder_drops_the_program_that_was_loaded_longest_ago(folder, tmp_path, monkeypatch):
    (abandoned := tmp_path / "draft-1").mkdir()
    os.utime(abandoned, (0, 0))
    old, new = Program.of(greedy_bot("old")), Program.of(greedy_bot("new"))
    folder.compile(old)
    monkeypatch.setattr(programs, "_FOLDER_BYTES", folder.path(old.digest).stat().st_size * 3 // 2)
    folder.compile(new)
    assert [folder.path(each.digest).exists() for each in (old, new)] == [False, True]
    assert not abandoned.exists()


def test_a_program_that_has_long_gone_unused_is_dropped(folder, tmp_path):
    CompiledPrograms(tmp_path / "never made", threads=1).prune()
    unused, used = folder.path("a"), folder.path("b")
    for path, days in ((unused, 31), (used, 29)):
        path.touch()
        os.utime(path, (time.time() - days * 86400,) * 2)
    folder.prune()
    assert list(tmp_path.iterdir()) == [used]
