import csv
import io
import zipfile

import pytest

from tests.tournaments.events import everything, live_games, organise, standing
from tripleword.api.schemas import tournaments as schemas
from tripleword.app import retention
from tripleword.app.tournaments import organising as tournaments
from tripleword.store.games import games
from tripleword.store.tournaments import tournaments as stored

LEVELS = ["greedy", "strong", "scrabbler"]


@pytest.fixture
def played(backend):
    """A finished round robin of three levels."""
    path, _ = organise(backend, computers=LEVELS, games_per_pairing=4)
    backend.work()
    return path


def test_the_standings_the_crosstable_and_the_games_tell_one_story(backend, played):
    visitor = backend.visitor
    tournament, lines = visitor.get(played), everything(visitor, f"{played}/games")
    assert (tournament["status"], tournament["games_played"], len(lines)) == ("over", 12, 12)
    for line in lines:
        game = visitor.get(f"/games/{line['game']}")
        assert [(seat["computer"], seat["score"]) for seat in game["seats"]] == list(
            zip(line["names"], line["scores"], strict=True)
        )
    for row, cross in zip(tournament["standings"], everything(visitor, f"{played}/crosstable"), strict=True):
        mine = everything(visitor, f"{played}/games?entrant={row['entrant']}")
        wins = sum({row["entrant"]: 1, None: 0.5}.get(line["winner"], 0) for line in mine)
        spread = sum(line["spread"] * (1 if line["entrants"][0] == row["entrant"] else -1) for line in mine)
        assert (row["games"], row["firsts"], row["wins"], row["spread"]) == (8, 4, wins, spread)
        assert sum(cell["wins"] for cell in cross["opponents"]) == wins
    merits = [(row["wins"], row["spread"]) for row in tournament["standings"]]
    assert merits == sorted(merits, reverse=True)
    assert everything(visitor, f"{played}/entrants") == tournament["standings"]


def test_replies_have_exactly_the_fields_of_their_schemas(backend):
    ada = backend.player()
    path, _ = organise(backend, ada, computers=["greedy"], sprt={}, games_per_pairing=4)
    backend.work()
    ada.post(f"/games/{live_games(ada)[0]['id']}/resignations")
    backend.work()
    for route, schema in [
        ("/tournaments", schemas.TournamentPage),
        (path, schemas.TournamentSchema),
        (f"{path}/crosstable", schemas.CrosstablePage),
        (f"{path}/pairings", schemas.PairingPage),
        (f"{path}/games", schemas.TournamentGamePage),
        (f"{path}/games?status=playing", schemas.TournamentGamePage),
    ]:
        reply = ada.get(route)
        assert reply.get("items", True) and schema().validate(reply) == {}


def test_a_knockouts_pairings_draw_its_bracket(backend):
    path, _ = organise(backend, format="knockout", computers=LEVELS, games_per_pairing=1)
    backend.work()
    bye, semifinal, final = backend.visitor.get(f"{path}/pairings")["items"]
    assert (bye["entrants"], bye["winner"]) == (["computer:strong"], "computer:strong")
    assert set(final["entrants"]) == {bye["winner"], semifinal["winner"]}
    assert backend.visitor.get(f"{path}/pairings?round=2")["items"] == [final]
    rows = backend.visitor.get(path)["standings"]
    assert (rows[0]["entrant"], [row["eliminated"] for row in rows]) == (final["winner"], [False, True, True])


def test_every_game_is_in_the_zip_and_in_the_csv(backend, played):
    lines = everything(backend.visitor, f"{played}/games")
    archive = zipfile.ZipFile(io.BytesIO(backend.visitor.call("GET", f"{played}/games.zip").data))
    assert archive.namelist() == [f"{n:06}-{line['game']}.gcg" for n, line in enumerate(lines, 1)]
    for name, line in zip(archive.namelist(), lines, strict=True):
        assert archive.read(name) == backend.visitor.call("GET", f"/games/{line['game']}/gcg").data
    rows = csv.DictReader(io.StringIO(backend.visitor.call("GET", f"{played}/games.csv").data.decode()))
    assert [(row["game"], int(row["spread"])) for row in rows] == [
        (each["game"], each["spread"]) for each in lines
    ]


def test_the_zip_leaves_out_games_that_are_no_longer_kept(make_backend, played):
    backend = make_backend(retention_days=1)
    backend.wait(2 * 86400)
    retention.schedule_pruning(backend.service)
    backend.work()
    assert (
        zipfile.ZipFile(io.BytesIO(backend.visitor.call("GET", f"{played}/games.zip").data)).namelist() == []
    )
    assert backend.visitor.get(played)["games_played"] == 12


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2+3", '@SUM(1,"2")'])
def test_a_name_is_never_a_formula_in_a_csv_but_a_negative_number_stays_one(backend, name):
    player = backend.player(name)
    path, _ = organise(backend, player, computers=["greedy"], games_per_pairing=1)
    player.call("DELETE", f"{path}/entrants/me").expect(200)
    backend.work()
    standings, games = (
        list(csv.DictReader(io.StringIO(player.call("GET", f"{path}/{file}.csv").data.decode())))
        for file in ("standings", "games")
    )
    assert (standings[1]["name"], standings[1]["spread"], games[0]["first_name"]) == (
        f"'{name}",
        "-50",
        f"'{name}",
    )


def test_no_route_shows_a_seed_or_a_game_in_progress(backend):
    ada = backend.player()
    path, organiser = organise(backend, ada, backend.player("bob"))
    backend.work()
    [game] = live_games(ada)
    secrets = [
        stored.load(backend.redis, path.split("/")[-1]).terms.seed,
        games.load(backend.redis, game["id"]).terms.seed,
    ]
    for route in ("", "/entrants", "/crosstable", "/pairings", "/games?status=playing", "/games.csv"):
        assert not any(seed.encode() in organiser.call("GET", path + route).data for seed in secrets)
    assert zipfile.ZipFile(io.BytesIO(organiser.call("GET", f"{path}/games.zip").data)).namelist() == []
    assert [seat["rack"] for seat in organiser.get(f"/games/{game['id']}")["seats"]] == [None, None]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"format": "pyramid"}, "format"),
        ({"format": "ladder", "mirrored": True}, "cannot be mirrored"),
        ({"format": "ladder", "computers": ["greedy"] * 2}, "only once"),
        ({"computers": ["deep blue"]}, "no level named"),
        ({"games_per_pairing": 0}, "games_per_pairing"),
        ({"lexicon": "klingon"}, "no lexicon"),
        ({"clock": {}}, "move_seconds"),
        ({"mirrored": True, "rated": True}, "cannot be rated"),
        ({"sprt": {"alpha": 0}}, "sprt.alpha"),
        ({"sprt": {"elo1": "nan"}}, "sprt.elo1"),
        ({"name": "\x1b[2J"}, "control characters"),
    ],
)
def test_bad_settings_get_a_clear_422(backend, settings, complaint):
    reply = backend.player().call("POST", "/tournaments", {"format": "round_robin"} | settings)
    assert complaint in reply.expect(422, "invalid_request")["detail"]
    assert backend.visitor.get("/tournaments")["items"] == []


def test_only_the_organiser_starts_cancels_or_withdraws_another(backend):
    ada, bob = backend.player(), backend.player("bob")
    path, organiser = organise(backend, ada, bob, start=False)
    for method, route in [("POST", "/start"), ("DELETE", ""), ("DELETE", f"/entrants/{bob.id}")]:
        ada.call(method, path + route).expect(403, "forbidden")
        backend.visitor.call(method, path + route).expect(401)
    assert organiser.call("DELETE", f"{path}/entrants/{bob.id}").expect(200)["entrant_count"] == 1
    assert organiser.refused(f"{path}/start") == "too_few_entrants"


def test_entries_close_but_an_entrant_may_always_enter_again(backend):
    ada, late = backend.player(), backend.player("late")
    path, organiser = organise(backend, ada, ada, computers=["greedy"], max_entrants=2, start=False)
    assert late.refused(f"{path}/entrants") == "tournament_full"
    organiser.post(f"{path}/start")
    assert late.refused(f"{path}/entrants") == organiser.refused(f"{path}/start") == "tournament_started"
    assert ada.post(f"{path}/entrants")["entrant_count"] == 2
    organiser.call("DELETE", path).expect(200)
    assert ada.refused(f"{path}/entrants") == "tournament_over"


def test_one_who_has_withdrawn_after_the_start_is_told_so_on_entering_again(backend):
    ada = backend.player()
    path, _ = organise(backend, ada, backend.player("bob"), backend.player("cy"))
    ada.call("DELETE", f"{path}/entrants/me").expect(200)
    assert "withdrawn" in ada.call("POST", f"{path}/entrants").expect(409, "tournament_started")["detail"]


def test_a_repeated_request_creates_and_starts_once(backend):
    ada, key = backend.player(), {"Idempotency-Key": "k"}
    body = {"format": "swiss", "computers": LEVELS}
    [made] = {ada.call("POST", "/tournaments", body, key).expect(201)["id"] for _ in range(2)}
    for _ in range(2):
        assert ada.call("POST", f"/tournaments/{made}/start", None, key).expect(200)["status"] == "running"


def test_tournaments_are_listed_by_status_newest_first(backend):
    paths = []
    for _ in range(9):
        backend.wait(1)
        paths.insert(0, organise(backend, start=False)[0])
    cancelled, organiser = organise(backend, start=False)
    organiser.call("DELETE", cancelled)
    for status, expected in [("open", paths), ("cancelled", [cancelled]), ("over", [])]:
        assert [
            f"/tournaments/{each['id']}"
            for each in everything(backend.visitor, f"/tournaments?status={status}")
        ] == expected


@pytest.mark.parametrize("route", ["", "?after=0&wait=1", "/games", "/pairings", "/games.csv", "/games.zip"])
def test_an_unknown_tournament_is_not_found(backend, route):
    backend.visitor.call("GET", f"/tournaments/nothing{route}").expect(404, "not_found")


def test_an_organisers_quotas_hold_until_they_are_lifted(make_backend):
    backend = make_backend(rate_limit="on")
    ada = backend.player()
    assert (
        ada.refused("/tournaments", format="gauntlet", games_per_pairing=tournaments.QUOTA_GAMES + 1)
        == "invalid_request"
    )
    paths = [
        organise(backend, organiser=ada, computers=LEVELS, start=False)[0]
        for _ in range(tournaments.QUOTA_UNFINISHED)
    ]
    assert ada.refused("/tournaments", format="swiss") == "rate_limited"
    for path in paths[: tournaments.QUOTA_RUNNING]:
        ada.post(f"{path}/start")
    assert ada.refused(f"{paths[-1]}/start") == "rate_limited"
    ada.call("DELETE", paths[0]).expect(200)
    ada.post(f"{paths[-1]}/start")
    ada.post("/tournaments", format="swiss")
    ada.backend = make_backend()
    organise(ada.backend, organiser=ada, computers=LEVELS, games_per_pairing=tournaments.QUOTA_GAMES)


def test_an_organiser_has_only_so_many_games_a_day(make_backend, monkeypatch):
    monkeypatch.setattr(tournaments, "QUOTA_GAMES_A_DAY", 6)
    backend = make_backend(rate_limit="on")
    _, organiser = organise(backend, computers=LEVELS)
    backend.work()
    path, _ = organise(backend, organiser=organiser, computers=LEVELS, start=False)
    assert organiser.refused(f"{path}/start") == "rate_limited"


@pytest.mark.parametrize("bot", [True, False])
def test_a_bots_pass_after_a_refused_move_is_a_fault_though_it_does_not_say_so(backend, bot):
    players = {each.id: each for each in (backend.player(name, bot=bot) for name in "ab")}
    path, _ = organise(backend, *players.values(), games_per_pairing=1)
    backend.work()
    [game] = live_games(next(iter(players.values())))
    first, second = (players[game["seats"][game["turn"] ^ n]["players"][0]["id"]] for n in (0, 1))
    game = f"/games/{game['id']}"
    before = first.get(game)
    assert [first.refused(f"{game}/moves", play="nonsense") for _ in "12"] == ["bad_notation"] * 2
    assert first.get(game) == before
    first.post(f"{game}/passes")
    assert first.refused(f"{game}/moves", play="nonsense") == "not_your_turn"
    second.post(f"{game}/passes")
    first.post(f"{game}/resignations")
    backend.work()
    assert [standing(backend, path, each.id)["illegal_moves"] for each in (first, second)] == [bot, 0]
