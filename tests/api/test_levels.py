"""A level that does not exist, wherever one can be named."""

import pytest

from tests.support.backend import EMPTY

ME = {"players": ["me"]}


@pytest.mark.parametrize("quotas", ["on", "off"])
@pytest.mark.parametrize("level", ["nobody", "Strong", "strong:2", "computer:strong", " ", ""])
def test_a_level_that_does_not_exist_is_refused_by_name(make_backend, level, quotas):
    backend = make_backend(rate_limit=quotas)
    ada, seats = backend.player(), [ME, {"computer": level}]
    live, over = ada.create(ME, ME, assistance=True), ada.create(ME, ME)
    ada.post(f"{over}/resignations")
    requests = [
        ("/games", {"seats": seats}),
        ("/games", {"seats": seats, "rated": True}),
        (f"{over}/continuations", {"seats": seats, "version": 2}),
        ("/analyses", {"position": f"{EMPTY} AEINRST/ 0/0 0", "level": level}),
        ("/analyses", {"game": live.split("/")[-1], "level": level}),
        ("/analyses", {"game": over.split("/")[-1], "version": 2, "level": level}),
        *(
            ("/tournaments", {"format": name, "computers": ["greedy", level]})
            for name in ("round_robin", "swiss", "gauntlet", "knockout")
        ),
    ]
    for path, body in requests:
        detail = ada.call("POST", path, body).expect(422, "invalid_request")["detail"]
        assert f"no level named {level!r}" in detail or (not level and "Must not be empty" in detail), path
    assert backend.work() == 0


def test_a_level_that_does_not_exist_has_no_rating(backend):
    for path in ("/ratings/computer:nobody", "/ratings/computer:nobody/history"):
        backend.visitor.call("GET", path).expect(404, "not_found")
