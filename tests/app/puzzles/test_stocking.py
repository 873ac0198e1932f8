import pytest
from msgspec.structs import replace

from tests.support.puzzles import BINGO, SAMPLES, stock
from tests.support.server import Server, eventually
from tests.web.browsing import Account
from tripleword.app.puzzles import stocking
from tripleword.app.worker.runner import Runner
from tripleword.engine.puzzles.finder import Finder
from tripleword.engine.puzzles.puzzle import Kind
from tripleword.formats.word_list import WordList
from tripleword.store import puzzles
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName, Task

SEARCH = Task("some-search", QueueName.SLOW)


@pytest.fixture
def quick_finder(monkeypatch):
    """Each game has a puzzle at once."""

    def in_game(self, kind, seed, check):
        check()
        return replace(next(each for each in SAMPLES if each.kind is kind), id=seed)

    monkeypatch.setattr(Finder, "in_game", in_game)


def stocks(backend):
    service = backend.service
    return {record.name: stocking.stock_of(service, record) for record in service.lexicons.every()}


def run_bulk(backend):
    stocking.schedule_if_due(backend.service)
    runner = Runner(backend.service)
    while runner.perform_next(QueueName.BULK):
        pass


def add_a_search(backend):
    transaction = backend.service.transaction()
    transaction.schedule(SEARCH, "one")
    transaction.commit()


def test_a_fresh_server_makes_a_puzzle_that_its_answer_solves(tmp_path):
    with Server(tmp_path, puzzle_stock=1) as server:
        service, ada = server.service(), Account(server.url, "Ada")
        eventually(lambda: stocking.stock_of(service, service.lexicons.named("english")).size, 180)
        path = f"/puzzles/{ada.get('/puzzles/daily')['id']}/attempts"
        assert ada.post(path, move=ada.post(path, move="-")["answer"])["correct"]


@pytest.mark.usefixtures("quick_finder")
def test_every_list_gets_its_stock_in_equal_kinds_and_then_the_work_stops(make_backend):
    backend = make_backend(puzzle_stock=8)
    backend.visitor.call("GET", "/puzzles/daily").expect(503, "unavailable")
    run_bulk(backend)
    assert len(stocks(backend)) > 1
    assert all(each.found == dict.fromkeys(Kind, 2) for each in stocks(backend).values())
    stocking.schedule_if_due(backend.service)
    assert schedule.backlog(backend.redis, QueueName.BULK) == 0


def test_a_stock_of_0_makes_none(backend):
    stocking.schedule_if_due(backend.service)
    assert backend.work() == 0
    backend.visitor.call("GET", "/puzzles/daily").expect(404, "not_found")


@pytest.mark.usefixtures("quick_finder")
def test_a_busy_server_makes_only_the_first_puzzle_of_each_list(make_backend):
    backend = make_backend(puzzle_stock=8)
    add_a_search(backend)
    for _ in range(3 * len(stocks(backend))):
        run_bulk(backend)
    assert {each.size for each in stocks(backend).values()} == {1}


@pytest.mark.usefixtures("quick_finder")
def test_a_game_is_abandoned_when_other_work_arrives(make_backend):
    run_bulk(make_backend(puzzle_stock=1))
    backend = make_backend(puzzle_stock=8)
    stocking.schedule_if_due(backend.service)
    add_a_search(backend)
    assert Runner(backend.service).perform_next(QueueName.BULK)
    assert {each.games for each in stocks(backend).values()} == {1}
    assert schedule.backlog(backend.redis, QueueName.BULK) == 0


def test_a_list_with_no_puzzles_is_given_up_on(make_backend, monkeypatch):
    monkeypatch.setattr(stocking, "MOST_BARREN_GAMES", 3)
    backend = make_backend(puzzle_stock=1)
    lexicons = backend.service.lexicons
    tiny = lexicons.install("tiny", WordList.of(["AT", "TA"], lexicons.named("english").tile_set))
    monkeypatch.setattr(lexicons, "every", lambda: [tiny])
    run_bulk(backend)
    assert stocks(backend)["tiny"].games == 3 * len(Kind)
    backend.visitor.call("GET", "/puzzles/daily?lexicon=tiny").expect(404, "not_found")


@pytest.mark.usefixtures("quick_finder")
def test_a_list_with_new_words_loses_its_old_puzzles(make_backend, monkeypatch):
    monkeypatch.setattr(puzzles, "_DELETED_AT_ONCE", 3)
    backend = make_backend(puzzle_stock=1)
    lexicons, ids = backend.service.lexicons, stock(backend.service, *SAMPLES)
    old = stocks(backend)["english"].id
    backend.visitor.get("/puzzles/daily")
    lexicons.install("english", WordList.of(["AT", "TA"], lexicons.named("english").tile_set))
    run_bulk(backend)
    backend.visitor.call("GET", f"/puzzles/{BINGO.id}").expect(404)
    assert [key for name in (old, *ids) for key in backend.redis.scan_iter(f"*{name}*")] == []
    assert old not in puzzles.stock_ids(backend.redis) and stocks(backend)["english"].size == 1
