"""Hosted bots on a `Backend`."""

from urllib.parse import urlencode

from tests.support.programs import greedy_bot


def upload(bot, program, **details):
    return bot.call("PUT", f"/players/me/program?{urlencode(details)}", program)


def submit(bot, program, **details):
    """Returns the version, once it has been compiled."""
    number = upload(bot, program, **details).expect(202)["number"]
    bot.backend.work()
    return bot.get(f"/players/me/versions/{number}")


def hosted(backend, name="bot", program=None):
    bot = backend.player(name, bot=True)
    assert submit(bot, program or greedy_bot(name))["status"] == "ready"
    return bot


def turns(bot, game):
    return bot.get(f"/players/me/logs/{game.split('/')[-1]}?limit=100")["items"]
