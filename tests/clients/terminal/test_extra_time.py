from tests.clients.games import start
from tests.support.server import eventually
from tripleword_client.terminal.commands import execute
from tripleword_client.terminal.narration import narrate_all
from tripleword_client.terminal.session import Session


def test_a_player_gives_time_and_pauses_and_the_opponent_is_told(ada, bob):
    game = start(ada, bob, racks="A/B", clock={"bank_seconds": 86400})
    session = Session(ada, ada.get_game(game.id))

    def said(text):
        return " ".join(execute(session, text).lines)

    try:
        assert "Say how much" in said("give 5") and "Say for how many days" in said("pause soon")
        assert said("give 5 minutes") == "" and session.game.seats[1].clock_seconds == 86700
        assert "28 days left" in said("pause 2")
        eventually(lambda: bob.get_game(game.id).seats[0].paused_until)
        session.update(ada.get_game(game.id))
        assert "ada has paused until" in session.status()
        gift, pause = narrate_all(session.game, bob.list_events(game.id))[-2:]
        assert gift == "ada gave bob 5:00 more." and pause.startswith("ada paused until ")
        assert "You have not paused" in said("unpause")
    finally:
        session.closed.set()
