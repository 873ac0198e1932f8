import threading
import time
from queue import SimpleQueue

import pytest
import requests

from tests.clients.games import ME, Network, position, seat_for, start, until
from tests.support.server import eventually
from tripleword_client import ApiError, Client, Runner
from tripleword_client.bots import sample


def types(client, game):
    return [event.type for event in client.list_events(game.id) if event.version > 3]


def after_reply(client, game):
    return until(client, game, lambda game: game.my_turn or game.result)


@pytest.fixture
def bot(sign_up):
    return sign_up("bot", bot=True)


def test_the_sample_bot_plays_several_games_to_their_end(bot, caplog):
    ended = []
    with Runner(bot, sample.choose, on_end=ended.append) as runner:
        games = runner.play("greedy", 2)
    assert sorted(game.id for game in games) == sorted({game.id for game in ended}) and len(ended) == 2
    assert all(game.seats[0].score > 100 for game in games)
    assert not caplog.records


def test_a_game_that_a_moderator_removes_between_polls_ends_as_cancelled(ada, bot, server, monkeypatch):
    game, kept, ended, poll = start(ada, bot), start(ada, bot), SimpleQueue(), bot.wait_for_my_games

    def remove_and_poll(after=None):
        if after is not None:
            monkeypatch.undo()
            with Client(server.url, server.operator_token) as operator:
                operator.cancel_game(game.id)
        return poll(after)

    monkeypatch.setattr(bot, "wait_for_my_games", remove_and_poll)
    with Runner(bot, lambda turn: None, on_end=ended.put):
        last = ended.get(timeout=90)
    assert (last.id, last.result.reason, ended.empty()) == (game.id, "cancelled", True)
    assert bot.get_game(kept.id).status == "playing"


def test_invitations_are_accepted_or_declined_as_the_bot_decides(ada, bot):
    earlier = ada.create_game([ME, seat_for(bot)], lexicon="common")
    with Runner(bot, sample.choose, accept=lambda game: game.lexicon == "common"):
        later = ada.create_game([ME, seat_for(bot)])
        assert until(ada, earlier, lambda game: game.status != "waiting").status == "playing"
        assert until(ada, later, lambda game: game.result).result.reason == "cancelled"


@pytest.mark.parametrize(
    ("blunder", "logged"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "1A CAT", "'1A CAT' was refused"), (lambda: 7, "not 7")],
)
def test_a_failing_strategy_is_logged_and_costs_one_turn(ada, bot, caplog, blunder, logged):
    turns = iter([blunder, lambda: "8H CAT"])
    game = start(bot, ada, racks="CATSXYE/ABDEFGH")
    with Runner(bot, lambda game: next(turns)()):
        game = after_reply(ada, ada.pass_turn(after_reply(ada, ada.get_game(game.id))))
    assert types(ada, game) == ["pass", "pass", "move"]
    assert logged in caplog.text


@pytest.mark.parametrize(("move", "event"), [("-XY", "exchange"), (None, "pass"), ("resign", "resignation")])
def test_a_strategy_may_exchange_pass_or_resign(ada, bot, caplog, move, event):
    game = start(bot, ada, racks="CATSXYE/ABDEFGH")
    with Runner(bot, lambda game: move):
        assert types(ada, after_reply(ada, ada.get_game(game.id)))[0] == event
    assert not caplog.records


def test_a_phony_is_challenged_and_a_good_word_is_not(ada, bot):
    game = start(ada, bot, racks="CATSXYE/ABDEFGH")
    with Runner(bot, lambda game: f"-{game.rack[0]}"):
        game = after_reply(ada, ada.make_move(game, "8H XYC"))
        game = after_reply(ada, ada.make_move(game, "8H CAT"))
    assert types(ada, game) == ["move", "challenge", "exchange", "move", "exchange"]


def test_a_slow_turn_holds_up_no_other_game_and_nothing_spins_meanwhile(ada, sign_up):
    network, thinking, done = Network(), threading.Event(), threading.Event()
    bot = sign_up("bot", bot=True, session=network.session)
    slow, quick = start(bot, ada, racks="CATSXYE/ABDEFGH"), start(bot, ada, racks="CATSXYE/ABDEFGH")

    def choose(game):
        if game.id == slow.id:
            thinking.set()
            done.wait()
        return "8H CAT"

    with Runner(bot, choose):
        assert thinking.wait(30)
        after_reply(ada, ada.get_game(quick.id))
        before = len(network.sent)
        time.sleep(0.3)
        assert len(network.sent) - before <= 2
        done.set()
        assert after_reply(ada, ada.get_game(slow.id)).last_move.words == ("CAT",)


def test_a_game_that_moves_on_during_a_turn_is_thought_about_again(ada, bob, bot, caplog):
    game, seen = start(bot, ada, bob, racks="CATSXYE/ABDEFGH/IIOOUUN", challenge_window=0), []

    def choose(turn):
        seen.append(turn.bag)
        if len(seen) == 1:
            bob.resign(bob.get_game(turn.id))
        return "8H CAT"

    with Runner(bot, choose):
        game = after_reply(ada, ada.get_game(game.id))
    assert (seen, game.last_move.words, caplog.records) == ([79, 86], ("CAT",), [])


def test_a_broken_connection_costs_no_turn(sign_up, monkeypatch):
    monkeypatch.setattr("tripleword_client.bots.runner.back_off", lambda: iter(lambda: 0.001, None))
    network = Network()
    bot = sign_up("bot", bot=True, session=network.session, patience=0)
    game, ended, broken = bot.create_game([ME], seed="1"), SimpleQueue(), set()

    def break_each_kind_now_and_then(request, deliver):
        count = sum(each.url.split("?")[0] == request.url.split("?")[0] for each in network.sent)
        response = deliver()
        if count % 4 == 3 and "status=" not in request.url:
            broken.add(request.url.split("?")[0].rpartition("/")[2])
            raise requests.ConnectionError
        return response

    network.fault = break_each_kind_now_and_then
    with Runner(bot, sample.choose, on_end=ended.put):
        flaky = ended.get(timeout=60)
    steady = sign_up("steady", bot=True)
    with Runner(steady, sample.choose) as runner:
        assert runner.join(steady.create_game([ME], seed="1").id).board == flaky.board
    assert flaky.id == game.id and {"games", "legal-moves", "moves"} <= broken


def test_a_tournament_is_not_left_before_its_last_game_is_reported(ada, sign_up):
    network, entered, ended = Network(), threading.Event(), []
    bot = sign_up("bot", bot=True, session=network.session)
    made = ada.call("create_tournament", format="gauntlet", computers=["greedy"], games_per_pairing=1)["id"]

    def delay_endings(request, deliver):
        response = deliver()
        if "changed=true" in request.url and b'"resignation"' in response.content:
            eventually(lambda: ada.call("get_tournament", tournament_id=made)["status"] == "over")
            time.sleep(0.5)
        return response

    network.fault = delay_endings
    bot.call("enter_tournament", tournament_id=made)
    network.session.hooks["response"] = lambda reply, **_: entered.set() if "entrants" in reply.url else None
    ada.call("start_tournament", tournament_id=made)
    with Runner(bot, lambda game: entered.wait() and "resign", on_end=ended.append) as runner:
        assert (runner.enter(made)["status"], len(ended)) == ("over", 1)


def test_a_rated_game_is_played_out_after_its_tournament_is_cancelled(ada, bot):
    settings = {"format": "gauntlet", "computers": ["greedy"], "games_per_pairing": 1, "rated": True}
    made, ended = ada.call("create_tournament", **settings)["id"], []

    def start_once_entered():
        eventually(lambda: ada.call("get_tournament", tournament_id=made)["entrant_count"] == 2)
        ada.call("start_tournament", tournament_id=made)

    def cancel_and_play(game):
        if ada.call("get_tournament", tournament_id=made)["status"] == "running":
            ada.call("cancel_tournament", tournament_id=made)
        return sample.choose(game)

    threading.Thread(target=start_once_entered).start()
    with Runner(bot, cancel_and_play, on_end=ended.append) as runner:
        assert runner.enter(made)["status"] == "cancelled"
    assert [game.result.reason for game in ended] in (["out"], ["passes"])


def test_a_revoked_token_stops_the_runner_with_the_reason(ada, bot):
    invitation = [ME, seat_for(bot)]
    with Runner(bot, sample.choose) as runner:
        bot.call("revoke_token", token_id=bot.call("list_tokens")["items"][0]["id"])
        ada.create_game(invitation, position=position("A/B"))
        with pytest.raises(ApiError) as refusal:
            runner.run()
    assert refusal.value.code == "unauthorized"


@pytest.mark.parametrize(("move", "note"), [("8H CAT", "wins 62%"), ("-X", 0.5), (None, "long " * 200)])
def test_a_note_goes_with_a_move_and_never_costs_the_turn(ada, bot, caplog, move, note):
    game = start(bot, ada, racks="CATSXYE/ABDEFGH")
    with Runner(bot, lambda turn: (move, note)):
        after_reply(ada, ada.get_game(game.id))
    notes = [client.list_events(game.id)[-1].note for client in (bot, ada)]
    assert notes == [str(note)[:500].strip(), None] and not caplog.records


def test_a_bot_that_is_removed_from_a_private_tournament_returns(ada, bot):
    made = ada.call("create_tournament", format="round_robin", visibility="private", computers=["greedy"])
    ids, entered = {"tournament_id": made["id"]}, SimpleQueue()
    with Runner(bot, sample.choose) as runner:
        threading.Thread(target=lambda: entered.put(runner.enter(made["id"], made["code"]))).start()
        eventually(lambda: ada.call("get_tournament", **ids)["entrant_count"] == 2)
        ada.call("withdraw_entrant", entrant_id=bot.get_me().id, **ids)
        assert entered.get(timeout=60)["id"] == made["id"]
