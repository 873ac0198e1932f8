import pytest

from tripleword.store.games.contestants import _standing_plays


@pytest.mark.parametrize("before", [[], ["8H AT", "8G CAT"]])
def test_an_upheld_challenge_takes_back_the_last_play_and_no_other(backend, before):
    game, ada, bo = backend.table("ACTQVVZ", "DGOEEUU", rules={"preset": "tournament"})
    for play in before:
        ada.post(f"{game}/moves", play=play)
        bo.post(f"{game}/passes")
    ada.post(f"{game}/moves", play="H8 AVV" if before else "8H VAZ")
    bo.post(f"{game}/challenges")
    events = backend.service.games.events(game.removeprefix("/games/"))
    assert len(_standing_plays(events)[0]) == len(before)
