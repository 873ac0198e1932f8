from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from threading import Barrier
from types import SimpleNamespace

from tests.support.authenticator import Authenticator, creation_options
from tests.support.backend import EMPTY
from tests.support.moderation import impose
from tests.support.oauth import query
from tests.support.push_service import Device
from tests.support.puzzles import BINGO, stock
from tripleword.api.app import openapi_spec
from tripleword.store.core.transaction import Transaction

KEY = {"Idempotency-Key": "once"}
ME = {"players": ["me"]}
HOOK = {"url": "http://127.0.0.1/never-sent"}
MATCH = {"format": "round_robin", "computers": ["greedy", "greedy"]}


def test_a_repeat_gets_the_first_reply_though_the_game_has_moved_on(backend):
    ada = backend.player()
    game = ada.create(ME, ME)
    first = ada.call("POST", f"{game}/passes", {}, KEY).expect(201)
    ada.post(f"{game}/resignations")
    assert ada.call("POST", f"{game}/passes", {}, KEY).expect(201) == first
    assert len(ada.get(f"{game}/passes")["items"]) == 1


def test_repeats_that_race_act_once(backend):
    ada = backend.player()
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda _: ada.call("POST", "/games", {"seats": [ME]}, KEY).expect(201), range(8))
        )
    assert [game["id"] for game in ada.get("/me/games")["items"]] * 8 == [reply["id"] for reply in replies]


def test_another_body_is_refused_and_does_nothing(backend):
    ada = backend.player()
    ada.call("POST", "/games", {"seats": [ME]}, KEY).expect(201)
    ada.call("POST", "/games", {"seats": [ME, ME]}, KEY).expect(422, "invalid_request")
    assert len(ada.get("/me/games")["items"]) == 1


def test_a_key_belongs_to_one_player_and_one_path(backend):
    game, a, b = backend.table("A", "B")
    a.call("POST", f"{game}/passes", {}, KEY).expect(201)
    b.call("POST", f"{game}/passes", {}, KEY).expect(201)
    assert a.call("POST", f"{game}/resignations", {}, KEY).expect(201)["version"] == 7


def test_a_late_copy_of_a_refused_request_cannot_act(backend):
    game, a, b = backend.table("A", "B")
    b.call("POST", f"{game}/passes", {}, KEY).expect(409, "not_your_turn")
    a.post(f"{game}/passes")
    b.call("POST", f"{game}/passes", {}, KEY).expect(409, "not_your_turn")
    assert b.get(game)["turn"] == 1


def test_a_key_is_kept_for_a_day(backend):
    backend.player().call("POST", "/games", {"seats": [ME]}, KEY)
    [key] = backend.redis.keys("receipt:*")
    assert 86_000 < backend.redis.ttl(key) <= 86_400


def requests_by_operation(backend, ada):
    """For each POST that takes a key, a function that sets the scene and gives a path and a body."""

    def playing(action, **body):
        position = f"{EMPTY} ACTQVVW/DGOEEUU 0/0 0"
        game = ada.create(ME, ME, position=position, challenge_window=0)
        if action == "challenges":
            ada.post(f"{game}/moves", play="8H VQ")
        return f"{game}/{action}", body

    def finished(action, **body):
        game = ada.create(ME, ME)
        ada.post(f"{game}/resignations")
        return f"{game}/{action}", body

    def event(action, **body):
        return f"/tournaments/{ada.post('/tournaments', **MATCH)['id']}/{action}", body

    def sanction():
        appoint_ada()
        return impose(ada, backend.player())

    def appoint_ada():
        backend.operator.call("PUT", f"/moderators/{ada.id}").expect(204)

    def voiding():
        appoint_ada()
        return f"/players/{backend.player().id}/voidings", {"reason": "Engine"}

    def subscription():
        return Device().subscription(HOOK["url"])

    return {
        "give_time": lambda: (
            f"{ada.create(ME, {'computer': 'greedy'}, clock={'move_seconds': 600})}/time-gifts",
            {"seconds": 60},
        ),
        "create_seek": lambda: ("/seeks", {}),
        "attempt_puzzle": lambda: (f"/puzzles/{stock(backend.service, BINGO)[0]}/attempts", {"move": "-"}),
        "add_passkey": lambda: (
            "/me/passkeys",
            {"credential": Authenticator().create(creation_options(ada))},
        ),
        "create_authorization": lambda: ("/me/authorizations", {"query": query(), "scope": "play"}),
        "create_push_subscription": lambda: ("/me/push-subscriptions", subscription()),
        "test_push_subscription": lambda: (
            f"/me/push-subscriptions/{ada.post('/me/push-subscriptions', **subscription())['id']}/tests",
            {},
        ),
        "create_report": lambda: ("/reports", {"reason": "Rude", "player": backend.player().id}),
        "void_games": voiding,
        "undo_act": lambda: (f"/moderation-log/{sanction()['id']}/undo", {}),
        "create_game": lambda: ("/games", {"seats": [ME]}),
        "take_seat": lambda: (f"{backend.player().create(ME, {}, {})}/seats", {}),
        "make_move": lambda: playing("moves", play="8H CAT"),
        "preview_move": lambda: playing("previews", play="8H CAT"),
        "exchange_tiles": lambda: playing("exchanges", tiles=["Q"]),
        "pass_turn": lambda: playing("passes"),
        "challenge_play": lambda: playing("challenges"),
        "resign": lambda: playing("resignations"),
        "continue_game": lambda: finished("continuations", seats=[ME, ME], version=2),
        "create_review": lambda: finished("review"),
        "import_game": lambda: ("/imports", b"#player1 a A\n#player2 b B\n>a: ACEHRST 8G CHAT +18 18\n"),
        "create_analysis": lambda: ("/analyses", {"position": f"{EMPTY} AEINRST/ 0/0 0"}),
        "create_token": lambda: ("/me/tokens", {}),
        "create_managed_player": lambda: ("/me/players", {"name": "bob"}),
        "create_managed_token": lambda: (
            f"/me/players/{ada.post('/me/players', name='bob')['id']}/tokens",
            {},
        ),
        "call_off_game": lambda: playing("cancellations"),
        "rematch_game": lambda: finished("rematch"),
        "send_message": lambda: playing("messages", text="Hello"),
        "create_webhook": lambda: ("/me/webhooks", HOOK),
        "test_webhook": lambda: (f"/me/webhooks/{ada.post('/me/webhooks', **HOOK)['id']}/tests", {}),
        "create_tournament": lambda: ("/tournaments", MATCH),
        "enter_tournament": lambda: event("entrants"),
        "announce": lambda: event("announcements", text="Lunch"),
        "start_tournament": lambda: event("start"),
    }


def test_every_post_that_takes_a_key_acts_once_when_its_repeats_arrive_together(make_backend, monkeypatch):
    backend, commit = make_backend(rate_limit="on"), Transaction.commit
    ada = backend.player()
    # As if each seek came to another process, where it would not wait for the others.
    monkeypatch.setattr("tripleword.app.games.seeks._pools", SimpleNamespace(setdefault=lambda _, new: new))
    requests = requests_by_operation(backend, ada)
    posts = [item["post"] for item in openapi_spec()["paths"].values() if "post" in item]
    assert set(requests) == {each["operationId"] for each in posts if "IdempotencyKey" in str(each)}
    for name, prepare in requests.items():
        (path, body), barrier, commits, committed = prepare(), Barrier(4), count(), []

        def together(transaction, barrier=barrier, commits=commits, committed=committed):
            if next(commits) < barrier.parties:  # all have decided to act before any does
                barrier.wait(60)
            commit(transaction)
            committed.append(transaction)

        send = partial(ada.call, "POST", path, body, KEY)
        with monkeypatch.context() as patch, ThreadPoolExecutor(4) as pool:
            patch.setattr(Transaction, "commit", together)
            replies = [each.result() for each in [pool.submit(send) for _ in range(4)]] + [send()]
        assert len(committed) == 1 and replies[0].status < 300, name
        assert len({(each.status, each.data, each.headers.get("Location")) for each in replies}) == 1, name


def test_a_receipt_does_not_hold_a_long_reply(backend):
    ada, greedy = backend.player(), {"computer": "greedy"}
    game = ada.create(greedy, greedy, seed=1)
    backend.work()
    ada.post(f"{game}/review")
    backend.work()
    team = ada.create({"players": ["me", backend.player().id]})
    for path in (f"{game}/review", f"{team}/seats"):  # neither changes anything
        first = ada.call("POST", path, {}, KEY)
        assert len(first.data) > 1000 and ada.call("POST", path, {}, KEY).data == first.data
    assert [backend.redis.strlen(key) < 150 for key in backend.redis.keys("receipt:*")] == [True, True]
