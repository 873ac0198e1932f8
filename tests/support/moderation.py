"""Moderating on a `Backend`."""

from tests.support.backend import Caller


def appoint(backend, name="mo"):
    player = backend.player(name)
    backend.operator.call("PUT", f"/moderators/{player.id}").expect(204)
    return player


def user_of(app, name="user"):
    made = app.post("/me/players", name=name)
    return Caller(app.backend, made["id"], made["token"])


def impose(moderator, player, kind="suspension", **terms):
    """Returns the log's entry."""
    return moderator.call("PUT", f"/players/{player.id}/{kind}", {"reason": "Rude"} | terms).expect(200)


def undo(moderator, act):
    return moderator.call("POST", f"/moderation-log/{act['id']}/undo")


def log(moderator, query=""):
    return moderator.get(f"/moderation-log?limit=100&{query}")["items"]


def report(reporter, **subject):
    """Returns the report's path."""
    return "/reports/" + reporter.post("/reports", **{"reason": "Rude"} | subject)["id"]


def told(player):
    return [each["text"] for each in player.get("/me/notifications")["items"] if each["type"] == "moderation"]


def id_of(path):
    return path.rpartition("/")[2]
