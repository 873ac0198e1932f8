"""Scrabble in a chat room: an app that serves many users from webhooks alone, with no poll and no database.

    pip install ./clients/python standardwebhooks
    python chat_app.py [URL]        the server needs --allow-private-webhooks to reach this machine

Standard input and output stand in for the chat service. Type `ada: play bob`, and then `bob: accept`.
docs/frontends/apps.md walks through it.
"""

import sys
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from standardwebhooks import Webhook, WebhookVerificationError

from tripleword_client import DEFAULT_URL, Client, Game, TriplewordError, sign_in

HELP = "Say: play USER, play computer, accept, 8H WORD, pass, say TEXT, resign or rematch."
EVENTS = ["game.invitation", "game.turn", "game.message", "game.ended"]

app = Client(sys.argv[1] if len(sys.argv) > 1 else DEFAULT_URL)


def tell(user: str, text: str) -> None:
    """A real app sends a direct message, as the text may show the user's rack."""
    sys.stdout.write(f"@{user} {text}\n")
    sys.stdout.flush()


def player_of(user: str) -> str:
    found = app.find_managed_player("user", user)
    return (found or app.create_managed_player(user, {"user": user})).id


def latest_game(client: Client, status: str) -> Game:
    if game := next(client.list_my_games(status=status), None):
        return game
    raise TriplewordError(f"You have no game that is {status}. {HELP}")


def on_command(user: str, text: str) -> None:
    """Acts for a user, and says nothing: what follows comes as a webhook."""
    client = app.acting_as(player_of(user), expires_in=60)
    match text.split():
        case ["play", "computer"]:
            client.create_game([{"players": ["me"]}, {"computer": "casual"}])
        case ["play", other]:
            client.create_game([{"players": ["me"]}, {"players": [player_of(other)]}])
        case ["accept"]:
            client.take_seat(latest_game(client, "waiting").id)
        case ["pass"]:
            client.pass_turn(latest_game(client, "playing"))
        case ["resign"]:
            client.resign(latest_game(client, "playing"))
        case ["rematch"]:
            client.rematch_game(latest_game(client, "over").id)
        case ["say", *words]:
            client.send_message(latest_game(client, "playing").id, " ".join(words))
        case [_, _]:
            client.make_move(latest_game(client, "playing"), text)
        case _:
            tell(user, HELP)


def on_event(kind: str, data: dict[str, Any]) -> None:
    for player_id in data["player_ids"]:
        user = app.call("get_managed_player", player_id=player_id)["metadata"]["user"]
        if kind == "game.invitation":
            inviter = app.call("get_player", player_id=data["from"])["name"]
            tell(user, f"{inviter} offers you a {'rematch' if data['rematch_of'] else 'game'}. Say accept.")
        elif kind == "game.message":
            tell(user, f"{data['message']['player']['name']} says: {data['message']['text']}")
        elif kind == "game.ended":
            tell(user, f"The game is over, {' to '.join(map(str, data['scores']))}. Say rematch.")
        elif kind == "game.turn":
            # A payload has no rack, and may come late, so the game is read as the user.
            client = app.acting_as(player_id, expires_in=60)
            game = client.get_game(data["game_id"])
            if game.my_turn:
                warning = " A pass ends the game." if game.pass_ends_game else ""
                board = client.call("get_board_text", game_id=game.id).decode()
                tell(user, f"Your turn.{warning}\n{board}")


class Receiver(BaseHTTPRequestHandler):
    webhook: Webhook
    handled: deque[str] = deque(maxlen=10_000)  # noqa: RUF012

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            event = self.webhook.verify(body, dict(self.headers))
        except WebhookVerificationError:
            self.send_error(401)
            return
        if (delivery := self.headers["webhook-id"]) not in self.handled:  # one may come twice
            on_event(event["type"], event["data"])  # if this raises, the server tries again later
            self.handled.append(delivery)
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


def main() -> None:
    sign_in(app, "chat app")
    receiver = ThreadingHTTPServer(("127.0.0.1", 0), Receiver)
    # A real app has a public address, sets its webhook once, and keeps the secret with its token.
    for old in app.call("list_webhooks")["items"]:
        app.call("delete_webhook", webhook_id=old["id"])
    hook = app.call("create_webhook", url=f"http://127.0.0.1:{receiver.server_port}/", events=EVENTS)
    Receiver.webhook = Webhook(hook["secret"])
    threading.Thread(target=receiver.serve_forever, daemon=True).start()
    tell("everyone", f"Start each line with your name and a colon. {HELP}")
    for line in filter(str.strip, sys.stdin):
        user, _, text = map(str.strip, line.partition(":"))
        try:
            on_command(user, text) if text else tell("everyone", "Start with your name, as in ada: pass")
        except TriplewordError as error:  # a refusal is written for players
            tell(user, str(error))


if __name__ == "__main__":
    try:
        main()
    except TriplewordError as error:
        sys.exit(str(error))
