import pytest

from tripleword.processor import check_processor

QEMU = "processor\t: 0\nflags\t\t: fpu mmx sse sse2 lm pni cx16 hypervisor lahf_lm\n"


@pytest.fixture
def check(tmp_path):
    def on(description):
        (tmp_path / "cpuinfo").write_text(description)
        check_processor(tmp_path / "cpuinfo")

    return on


@pytest.fixture
def crashing_numpy(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("import signal; signal.raise_signal(signal.SIGILL)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


def test_a_processor_that_numpy_would_crash_on_is_named_with_the_way_out(check, crashing_numpy):
    with pytest.raises(SystemExit, match=r"(?s)lacks avx, popcnt, sse4_1, sse4_2, ssse3\..*`host`"):
        check(QEMU)


def test_an_old_processor_is_accepted_with_a_numpy_that_runs_on_it(check):
    check(QEMU)


@pytest.mark.parametrize(
    "description", [QEMU[:-1] + " avx popcnt sse4_1 sse4_2 ssse3", "Features\t: fp asimd\n"]
)
def test_numpy_is_not_tried_on_any_other_processor(check, crashing_numpy, description):
    check(description)
