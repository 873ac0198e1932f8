import sys
from contextlib import suppress

import psutil
import pytest

from tests.support.server import eventually
from tripleword_client import Program, TriplewordError


def shell(script):
    return Program(["sh", "-c", script])


def test_a_program_is_kept_running_between_turns():
    with shell('n=0; while read cgp; do n=$((n+1)); echo "$cgp $n"; done') as program:
        assert [program.ask(cgp, 30) for cgp in "ab"] == ["a 1", "b 2"]


def test_a_program_that_ends_after_each_answer_is_started_again():
    with shell('read cgp; echo "$cgp"') as program:
        assert [program.ask(cgp, 30) for cgp in "abc"] == list("abc")


def test_an_answer_may_be_json_and_have_a_byte_order_mark_and_crlf():
    script = (
        r"""import sys; input(); sys.stdout.buffer.write(b'\r\n\xef\xbb\xbf{"move": "-Q", "x": 1}\r\n')"""
    )
    with Program([sys.executable, "-c", script]) as program:
        assert program.ask("a", 30) == "-Q"


def test_a_program_that_hangs_is_replaced():
    with shell('read cgp; [ "$cgp" = hard ] && sleep 600; echo -') as program:
        with pytest.raises(TriplewordError, match="Does it flush"):
            program.ask("hard", 0.1)
        assert program.ask("easy", 30) == "-"


def test_a_program_that_takes_longer_than_a_turn_to_load_plays_the_later_turns():
    def answer():
        with suppress(TimeoutError):
            return program.ask("now", 0.2)

    with shell('sleep 0.5; while read cgp; do echo "$cgp"; done') as program:
        with pytest.raises(TimeoutError):
            program.ask("too late", 0.2)
        assert eventually(answer) == "now"


def test_closing_ends_whatever_the_program_started():
    with shell("read cgp; sleep 600 >/dev/null & echo $!; wait") as program:
        engine = psutil.Process(int(program.ask("a", 30)))
    assert not psutil.wait_procs([engine], 0.2)[1] or engine.status() == psutil.STATUS_ZOMBIE


def test_a_crash_is_reported_with_its_status():
    with shell("read cgp; exit 3") as program, pytest.raises(TriplewordError, match="status 3"):
        program.ask("a", 30)


@pytest.mark.parametrize("command", ["", "no-such-engine --fast", "echo 'unclosed"])
def test_a_command_that_cannot_run_is_refused_at_once(command):
    with pytest.raises(TriplewordError, match="Cannot"):
        Program(command)
