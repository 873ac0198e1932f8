import json
import pickle
import random
import subprocess
import sys

import pytest
from msgspec.structs import asdict

from tests.support.manual import blocks
from tests.support.server import COMMAND
from tripleword.engine.plays import written_plays
from tripleword.local import Game, Refusal
from tripleword_client import ApiError, Client, TriplewordError, Turn
from tripleword_client.bots import sample

PAGE = "docs/bots/python-game.md"
EMPTY = "/".join(["15"] * 15)


def played(game, turns=1000):
    while not game.over and game.ply < turns:
        game.play(sample.choose(game))
    return game


def test_a_seed_repeats_a_game_and_choose_takes_the_game_or_its_view():
    by_view = Game(3)
    while not by_view.over:
        by_view.play(sample.choose(by_view.view()))
    assert played(Game(3)).to_gcg() == by_view.to_gcg() != played(Game(4)).to_gcg()
    assert by_view.result.reason == "out" and min(by_view.scores) > 200
    assert by_view.spread(1) == by_view.scores[1] - by_view.scores[0]


@pytest.mark.parametrize("rules", ["casual", "classic", "tournament"])
def test_a_listed_move_does_just_what_the_referee_makes_of_its_notation(rules):
    choose, quick, checked = random.Random(1).choice, Game(1, rules=rules), Game(1, rules=rules)
    while not quick.over:
        move = choose(quick.legal_moves(30) or ["-"])
        quick.play(move)
        checked.play(getattr(move, "play", move))
        assert quick._change == checked._change


def test_the_legal_moves_are_the_engines_whatever_the_limit():
    game = played(Game(5), 6)
    _, every = written_plays(game._table.lexicon, game._seat_view())
    assert len(every) > 101
    for limit in (0, 1, 10, 100, 101, None):
        assert [(move.play, move.score) for move in game.legal_moves(limit)] == every[:limit]
    assert Game.from_cgp(f"{EMPTY} VVQWWZX/ 0/0 0").legal_moves(1) == []


@pytest.mark.parametrize(
    ("move", "code"),
    [("8H XYC", "invalid_words"), ("1A CAT", "misses_star"), ("-QQ", "not_on_rack"), ("CAT", "bad_notation")],
)
def test_an_illegal_move_is_refused_and_changes_nothing(move, code):
    game = Game.from_cgp(f"{EMPTY} CATSXYE/ 0/0 0")
    before = game.to_cgp()
    with pytest.raises(Refusal) as refusal:
        game.play(move)
    assert (refusal.value.code, game.to_cgp(), game.ply) == (code, before, 0)


def test_a_move_listed_for_an_earlier_position_is_checked():
    game = Game(1)
    [move] = game.legal_moves(1)
    game.play(move)
    with pytest.raises(Refusal):
        game.play(move)


def test_a_copy_is_independent_and_undo_takes_back_the_draw():
    game = played(Game(2), 4)
    before, twin = game.to_cgp(), played(game.copy())
    assert game.to_cgp() == before and played(game).scores == twin.scores
    while game.ply > 4:
        game.undo()
    assert game.to_cgp() == before and twin.over


def test_a_phony_stands_until_challenged_and_a_level_challenges_it():
    game = Game.from_cgp(f"{EMPTY} CATSXYE/ 0/0 0", rules="classic")
    game.play("8H XYC")
    assert (game.best_move(), game.best_move("beginner") != "challenge") == ("challenge", True)
    game.play("challenge")
    assert (game.scores, game.turn) == ((0, 0), 1)


def test_a_game_prints_as_a_diagram_with_the_movers_rack():
    game = Game.from_cgp(f"{EMPTY} CATSXYE/DOG 0/0 0", seed=1)
    game.play("8H CAT")
    assert "[C][A][T]" in str(game) and str(game).endswith(f"Rack: {' '.join(game.rack)}")
    assert str(played(game)).endswith("The game is over.")


def test_a_view_shows_one_rack_and_no_seed():
    game = played(Game("secret", seats=3), 4)
    view = game.view(2)
    assert [seat.rack for seat in view.seats] == [None, None, game.racks[2]] and not view.my_turn
    events = view.client.list_events(view.id)
    assert {event.seat for event in events if event.rack} == {2} and "secret" not in repr((view, events))


def test_a_view_is_what_a_server_would_send(server):
    position = played(Game(7), 5).to_cgp()
    client = Client(server.url)
    client.create_player("ada")
    served = client.create_game(
        [{"players": ["me"]}, {"computer": "greedy"}], position=position, rules={"preset": "classic"}
    )
    local = Game.from_cgp(position, rules="classic").view()
    for name in (
        "board",
        "rack",
        "bag",
        "unseen",
        "actions",
        "rules",
        "tile_set",
        "layout",
        "lexicon_digest",
    ):
        assert getattr(local, name) == getattr(served, name), name
    assert local.legal_moves(20) == client.list_legal_moves(served, limit=20)
    move = local.legal_moves(1)[0]
    assert local.client.preview_move(local, move.tiles) == client.preview_move(served, move.play)
    assert local.client.hint(local)[0].move == client.hint(served)[0].move
    assert Game.from_turn(Turn(**asdict(served), client=client)).legal_moves(5) == local.legal_moves(5)
    assert "QUIZ" in local.words()
    with pytest.raises(ApiError, match=r"star|touch|rack"):
        local.client.preview_move(local, "1A ZZZ")
    with pytest.raises(TriplewordError, match="needs a server"):
        local.client.get_me()


def test_from_turn_keeps_what_the_seat_knows_and_deals_the_rest_anew():
    game = played(Game(1), 3)
    deals = [Game.from_turn(game, seed) for seed in (1, 1, 2)]
    assert {(deal.rack, deal.bag, deal.spread()) for deal in deals} == {(game.rack, game.bag, game.spread(1))}
    assert deals[0].racks[1] == deals[1].racks[1] != deals[2].racks[1] != game.racks[0]


def test_in_an_endgame_the_unseen_tiles_are_the_opponents():
    game = played(Game(1))
    game.undo()
    assert not game.bag and len(game.rack) < 7
    racks = game.racks[game.turn], game.racks[1 - game.turn]
    assert Game.from_cgp(game.cgp).racks == Game.from_turn(game).racks == racks


def test_a_record_is_read_back_and_stepped_through():
    game = played(Game(9, lexicon="common"))
    record = Game.from_gcg(b"\xef\xbb\xbf" + game.to_gcg().replace("\n", "\r\n").encode())
    assert (record.over, record.scores, record.lexicon) == (True, game.scores, "common")
    while game.ply:
        game.undo()
        record.undo()
        assert (record.rack, record.scores, record.legal_moves(1)) == (
            game.rack,
            game.scores,
            game.legal_moves(1),
        )
    with pytest.raises(Refusal, match="from_turn"):
        record.play("-")
    assert played(Game.from_turn(record, 1)).over
    assert not Game.from_gcg(played(game, 3).to_gcg()).over


def test_the_engine_values_moves_and_positions():
    game = Game.from_cgp(f"{EMPTY} AEINRST/ 10/50 0")
    best, second = game.analyze(count=2)
    assert game.best_move() == best.move and best.equity >= second.equity > game.equity("-A")
    assert game.evaluate() == pytest.approx(game.equity(best.move) - 40)
    assert game.win_chance() < 0.5 < Game.from_cgp(f"{EMPTY} AEINRST/ 50/10 0").win_chance()


def test_a_positions_opcodes_are_heeded_unless_a_keyword_says_otherwise():
    cgp = Game(1, lexicon="common", rules="tournament").cgp
    heeded, overruled = Game.from_cgp(cgp), Game.from_cgp(cgp, lexicon="english", rules="casual")
    assert (heeded.lexicon, heeded.rules.preset) == ("common", "tournament")
    assert (overruled.lexicon, overruled.rules.preset) == ("english", "casual")


def test_a_word_list_may_be_a_file(tmp_path):
    (tmp_path / "my words.txt").write_text("cat\nact\n")
    game = Game.from_turn(Game.from_cgp(f"{EMPTY} CATSXYE/ 0/0 0", lexicon=tmp_path / "my words.txt"))
    assert {move.play.split()[1] for move in game.legal_moves()} == game.words() == {"CAT", "ACT"}


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (lambda: Game(rules="street"), "classic, casual"),
        (lambda: Game(lexicon="klingon"), "no word list"),
        (lambda: Game(seats=5), "1 to 4"),
        (lambda: Game().best_move("wizard"), "beginner"),
        (lambda: Game().view(2), "no seat 2"),
        (lambda: Game.from_cgp(f"{EMPTY} A/ 0/0 0 lex /etc/passwd;"), "lexicon="),
        (lambda: Game.from_cgp("15/15"), "CGP"),
        (lambda: Game.from_gcg("#player1 a A\n#player2 b B\n#lexicon CSW21\n"), "lexicon="),
    ],
)
def test_a_mistake_is_named(mistake, complaint):
    with pytest.raises(Refusal, match=complaint):
        mistake()


def test_the_manuals_examples_run_and_its_searching_bot_beats_greedy(tmp_path):
    first, bot, last = blocks(PAGE, "python")
    exec(first + last, {})
    (tmp_path / "searcher.py").write_text(bot)
    [line] = blocks(PAGE, "sh")
    arguments = [COMMAND, *line.replace("--games 100", "--games 60").split()[1:], "--json"]
    found = json.loads(subprocess.check_output(arguments, cwd=tmp_path))
    leader = found["standings"][0]
    assert leader["name"] == "searcher.py" and leader["spread"] > 0
    assert (leader["crashes"], leader["illegal_moves"], leader["timeouts"]) == (0, 0, 0)


def test_a_game_needs_neither_flask_nor_redis():
    script = "import sys, tripleword.local.match; assert not {'flask', 'redis'} & sys.modules.keys()"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_game_from_a_turn_or_a_position_tells_the_engine_the_last_move():
    game = Game(seed=1)
    game.play(game.legal_moves(1)[0])
    last = game._seat_view().last_move
    for again in (Game.from_turn(game), Game.from_cgp(game.to_cgp())):
        assert last.tiles and again._seat_view().last_move == last
        again.play("-")
        assert not again._seat_view().last_move.tiles


def test_a_pickle_is_small_and_plays_on_and_back_in_another_process(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(sorted(Game(lexicon="common").words())[::2]))
    games = [Game(3), Game(4, seats=3, lexicon=tmp_path / "words.txt")]
    for game in games:
        for _ in range(20):
            game.play(game.analyze("strong", 1)[0].move)
    games.append(Game.from_gcg(games[0].to_gcg()))
    assert all(len(pickle.dumps(game)) < 4000 for game in games)

    program = """if True:
        import pickle, sys
        for game in pickle.load(sys.stdin.buffer):
            print(game.to_cgp())
            game.undo()
            game.imported or game.play("-")
            print(game.to_cgp())
    """

    def elsewhere():
        return subprocess.run([sys.executable, "-c", program], input=pickled, capture_output=True)

    pickled, expected = pickle.dumps(games), []
    for game in games:
        expected.append(game.to_cgp())
        game.undo()
        game.imported or game.play("-")
        expected.append(game.to_cgp())
    assert elsewhere().stdout.decode().splitlines() == expected
    (tmp_path / "words.txt").write_text("other\nwords\n")
    assert b"no longer holds the words" in elsewhere().stderr
