"""What each line that a player types does."""

import difflib
from collections.abc import Callable, Sequence
from functools import partial

from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.models import Game, Player
from tripleword_client.notation import capitals, square_name
from tripleword_client.terminal import extra_time
from tripleword_client.terminal.chat import message_text
from tripleword_client.terminal.drawing import draw_unseen
from tripleword_client.terminal.entry import Entry, Placement, Unplayable, placements, read_entry, tiles_named
from tripleword_client.terminal.narration import narrate_all, rules_in_force, score_breakdown
from tripleword_client.terminal.session import Choice, Reply, Session, Show

HELP = """\
8d quiz          play across from row 8, column D
d8 quiz          play down. Type the whole word, with tiles already there
8d QUIz          choose the blank yourself; otherwise it is worked out
try 8d quiz      see the score without playing
exchange qv?     swap tiles (also -qv, or exchange all)
pass             give up the turn
challenge        dispute the last play, or only the words that you name
accept           let a play that went out stand
hint, moves      the computer's advice; the highest scores. A number plays one
unseen           the tiles in the bag and on other racks
check quiz       look a word up, where hints are allowed
shuffle, sort    rearrange your rack
history, rules   the game so far; the rules in force
say good luck    talk to the other players. chat shows all that was said
mute, block      hide this chat; hide a player and refuse their invitations
give 5m          give your opponent more time (also 30s, 2h or 1d)
pause 3, unpause stop your clock for 3 days, in all your games by the day
cancel           call the game off, before each side has moved
resign, rematch  give the game up; play again when it is over
quit             leave. The game keeps, but its clock runs on"""

_LISTED = 8
_ALIASES = {"?": "help", "swap": "exchange", "x": "exchange", "q": "quit", "exit": "quit", "bag": "unseen"}


def execute(session: Session, text: str, seen: Game | None = None) -> Reply:
    """`seen` is the game as it was when the player began to type."""
    try:
        return _execute(session, text.strip(), seen or session.game)
    except TriplewordError as error:
        if isinstance(error, ApiError) and error.code == "stale_version":
            return Reply(["The game moved on just then. Look again before you act."], Show.ERROR)
        return Reply([str(error)], Show.ERROR)


def typed_entry(text: str) -> Entry | None:
    """The play in a line, with or without `play` or `try` before it."""
    first, *rest = text.split() or [""]
    return read_entry(" ".join(rest) if first.lower() in ("play", "try") and len(rest) > 1 else text)


def score_placements(session: Session, game: Game, entry: Entry) -> list[tuple[Placement, int, str]]:
    """Each way to lay a play, with its score and the words that it forms, best first."""
    candidates = placements(entry, game, _rack(session))
    previews = [session.client.preview_move(game, placement, seat=session.seat) for placement in candidates]
    scored = [
        (placement, each.score, ", ".join(each.words))
        for placement, each in zip(candidates, previews, strict=True)
    ]
    return sorted(scored, key=lambda each: -each[1])


def _execute(session: Session, text: str, seen: Game) -> Reply:
    confirming, session.confirming = session.confirming, None
    if confirming and text.lower() in ("y", "yes"):
        return _act(session, confirming())
    if confirming and text.lower() in ("", "n", "no"):
        return Reply(["Play on, then."])
    if not text:
        if session.game.my_turn:
            session.reveal()
        return Reply()
    if text.isdecimal():
        return _pick(session, text)
    if text.startswith("-"):
        return _exchange(session, text[1:]) if text[1:].strip() else _pass(session, "")
    if not text.startswith("/") and (entry := typed_entry(text)):
        return _play(session, entry, trying=text.lower().startswith("try ") and len(text.split()) > 2)
    word, _, rest = text.partition(" ")
    name = word.lower().removeprefix("/")
    name = _ALIASES.get(name, name)
    if name == "challenge":
        return _challenge(session, rest, seen)
    if name in _COMMANDS:
        return _COMMANDS[name](session, rest.strip())
    if close := difflib.get_close_matches(name, COMMAND_NAMES, n=1, cutoff=0.8):
        raise Unplayable(f"Did you mean {close[0]}? To play a word, give its square too: 8h {name}.")
    raise Unplayable("To play a word, give its square: 8h word runs across, h8 word down. Or type help.")


def _act(session: Session, game: Game) -> Reply:
    session.update(game)
    return Reply()


def _rack(session: Session) -> Sequence[str]:
    if session.seat is None:
        raise Unplayable("You are only watching this game.")
    if session.game.status != "playing":
        raise Unplayable("The game is over." if session.game.result else "The game has not started.")
    if session.rack_hidden:
        raise Unplayable(session.status())
    return session.rack


def _play(session: Session, entry: Entry, trying: bool) -> Reply:
    game = session.game
    candidates = placements(entry, game, _rack(session))
    if trying or len(candidates) > 1:
        scored = score_placements(session, game, entry)
        if trying:
            return Reply([f"That would score {scored[0][1]}: {scored[0][2]}."])
        if scored[0][1] != scored[-1][1]:
            session.choices = [
                Choice(
                    f"{_blanks(placement)} {score:>3}",
                    partial(session.client.make_move, game, placement, seat=session.seat),
                    placement,
                )
                for placement, score, _ in scored[:_LISTED]
            ]
            return _offer(session, "Where does the blank go?")
    return _act(session, session.client.make_move(game, candidates[0], seat=session.seat))


def _blanks(placement: Placement) -> str:
    blanks = [f"{tile.letter} on {square_name(tile.row, tile.col)}" for tile in placement if tile.blank]
    return (", ".join(blanks) or "no blank").ljust(16)


def _offer(session: Session, title: str) -> Reply:
    numbered = [f"{number:>2} {choice.label}" for number, choice in enumerate(session.choices, 1)]
    return Reply([title, *numbered, "Type a number to play it."], Show.LIST)


def _pick(session: Session, text: str) -> Reply:
    choices = session.choices
    if not choices:
        raise Unplayable("There is no list to pick from. Type hint or moves for one.")
    if len(text) > 3 or not 1 <= int(text) <= len(choices):
        raise Unplayable(f"Type a number from 1 to {len(choices)}.")
    return _act(session, choices[int(text) - 1].act())


def _choice(session: Session, game: Game, move: str, score: int, tiles: Placement) -> Choice:
    """From a move in the server's notation."""
    client, seat = session.client, session.seat
    if entry := read_entry(move):
        label = f"{move.partition(' ')[0]:<3} {_whole_word(game, entry, tiles):<14} {score:>3}"
        return Choice(label, partial(client.make_move, game, move, seat=seat), tiles)
    if move == "-":
        return Choice("pass", partial(client.pass_turn, game, seat=seat))
    return Choice(f"exchange {move[1:]}", partial(client.exchange_tiles, game, move[1:], seat=seat))


def _whole_word(game: Game, entry: Entry, tiles: Placement) -> str:
    laid = {(tile.row, tile.col): tile.letter.lower() if tile.blank else tile.letter for tile in tiles}
    row, col, word = entry.row, entry.col, ""
    while max(row, col) < len(game.board) and (tile := game.board[row][col] or laid.get((row, col))):
        word += tile
        row, col = row + entry.down, col + (not entry.down)
    return word


def _moves(session: Session, rest: str) -> Reply:
    _rack(session)
    game = session.game
    moves = session.client.list_legal_moves(game, limit=_LISTED, seat=session.seat)
    session.choices = [_choice(session, game, move.play, move.score, move.tiles) for move in moves]
    return _offer(session, "The highest scores") if moves else Reply(["You have no play. Exchange or pass."])


def _hint(session: Session, rest: str) -> Reply:
    _rack(session)
    game = session.game
    moves = session.client.hint(game, rest.lower() or "strong", seat=session.seat)[:_LISTED]
    if session.game.version != game.version:
        raise Unplayable("The game moved on while the hint was being worked out.")
    session.choices = [_choice(session, game, each.move, each.score, each.tiles) for each in moves]
    return _offer(session, "Hints, best first")


def _check(session: Session, rest: str) -> Reply:
    game = session.game
    if game.assistance is False and not game.result and session.seat is not None:
        raise Unplayable("This game is played without looking words up.")
    if not rest:
        raise Unplayable("Name the word to look up, such as check qi.")
    words = ",".join(rest.replace(",", " ").split())
    judged = session.client.call("judge_words", name=game.lexicon_digest, words=words)["words"]
    return Reply(
        [
            f"{each['word']} is {'a' if each['valid'] else 'not a'} word. {each['definition'] or ''}".strip()
            for each in judged
        ]
        + sorted({each["credit"] for each in judged if each.get("credit")})
    )


def _exchange(session: Session, rest: str) -> Reply:
    game = session.game
    if not (tiles := tiles_named(rest, game, _rack(session))):
        raise Unplayable("Name the tiles to exchange, such as exchange qv. A blank is ?.")
    return _act(session, session.client.exchange_tiles(game, tiles, seat=session.seat))


def _pass(session: Session, rest: str) -> Reply:
    _rack(session)
    if rest:
        raise Unplayable("Type pass alone to give up your turn, or exchange and the tiles to swap.")
    return _act(session, session.client.pass_turn(session.game, seat=session.seat))


def _accept(session: Session, rest: str) -> Reply:
    if "move" in session.game.actions:
        raise Unplayable("There is nothing to accept: a play stands as soon as you take your turn.")
    return _pass(session, "")


def _challenge(session: Session, rest: str, seen: Game) -> Reply:
    if not session.rack_hidden:
        _rack(session)
    game = session.game
    if game.rules.challenge == "void":
        raise Unplayable("This game has no challenges: every word is checked as it is played.")
    words = capitals(rest, [kind.letter for kind in game.tile_set.tiles]).replace(",", " ").split()
    # In pass-and-play, `challenge 3` says which seat is doing it.
    seat = int(words.pop(0)) - 1 if words and words[0] in ("1", "2", "3", "4") else None
    # If another play came while this was typed, the older version is sent and refused.
    aimed = game if seen.last_move == game.last_move else seen
    return _act(session, session.client.challenge_play(aimed, words, seat=seat))


def _resign(session: Session, rest: str) -> Reply:
    if session.game.status == "waiting":
        return _cancel(session, rest)
    _rack(session)
    seat = session.seat
    session.confirming = lambda: session.client.resign(session.game, seat=seat)
    return Reply(["Really resign? Type yes or no."])


def _cancel(session: Session, rest: str) -> Reply:
    game, client = session.game, session.client
    if game.status == "playing" and session.seat is not None:
        return _act(session, client.call_off_game(game, seat=session.seat))
    try:
        client.cancel_game(game.id)
    except ApiError as error:
        if error.code != "not_your_seat" or session.seat is None:
            raise
        client.leave_seat(game.id, session.seat)
        session.closed.set()
        return Reply(["You have given up your seat."])
    return _act(session, client.get_game(game.id))


def _rematch(session: Session, rest: str) -> Reply:
    game, client = session.game, session.client
    if game.status != "over" or session.seat is None:
        raise Unplayable("A rematch follows a game of yours that is over.")
    session.switch_to(client.rematch_game(game.id))
    return Reply()


def _check_chat(session: Session) -> None:
    if not session.has_chat:
        raise Unplayable("Chat is for the players of a game that has more than one.")


def _say(session: Session, rest: str) -> Reply:
    _check_chat(session)
    if not rest:
        raise Unplayable("Type your message after it, such as say good luck.")
    session.client.send_message(session.game.id, rest)
    return Reply()


def _chat(session: Session, rest: str) -> Reply:
    _check_chat(session)
    chat = session.client.list_messages(session.game.id)
    muted = ["You have muted the others. Type unmute to see their messages."] * chat.muted
    return Reply([*map(message_text, chat.messages), *muted] or ["Nothing has been said yet."], Show.PAGE)


def _mute(muted: bool, session: Session, rest: str) -> Reply:
    _check_chat(session)
    session.client.mute_chat(session.game.id, muted)
    session.listener.reload()
    return Reply(
        ["The others' messages are hidden. Type unmute to see them." if muted else "Chat is back on."]
    )


def _block(blocked: bool, session: Session, rest: str) -> Reply:
    client = session.client
    if blocked:
        me = client.get_me().id
        known = {player for seat in session.game.seats for player in seat.players if player.id != me}
    else:
        known = set(client.items(Player, "list_blocks"))
    named = [each for each in known if rest == each.id or rest.casefold() in ("", each.name.casefold())]
    if len(named) != 1:
        choices = ", ".join(sorted(f"{each.name} ({each.id})" for each in known))
        raise Unplayable(f"Give one name or id: {choices}." if known else "There is nobody to choose from.")
    [player] = named
    client.block_player(player.id, blocked)
    if session.has_chat:
        session.listener.reload()
    return Reply([f"{player.name} is {'blocked. Type unblock to undo it' if blocked else 'unblocked'}."])


def _rearrange(how: Callable[[Session], None], session: Session, rest: str) -> Reply:
    _rack(session)
    how(session)
    return Reply(show=Show.RACK)


def _history(session: Session, rest: str) -> Reply:
    game, events = session.state
    return Reply(
        [*narrate_all(game, events), *score_breakdown(game)] or ["Nothing has happened yet."], Show.PAGE
    )


def _quit(session: Session, rest: str) -> Reply:
    session.closed.set()
    return Reply()


_COMMANDS: dict[str, Callable[[Session, str], Reply]] = {
    "accept": _accept,
    "board": lambda session, rest: Reply(show=Show.BOARD),
    "block": partial(_block, True),
    "cancel": _cancel,
    "chat": _chat,
    "check": _check,
    "exchange": _exchange,
    "give": extra_time.give,
    "help": lambda session, rest: Reply(HELP.splitlines(), Show.PAGE),
    "hint": _hint,
    "history": _history,
    "moves": _moves,
    "mute": partial(_mute, True),
    "pass": _pass,
    "pause": extra_time.pause,
    "quit": _quit,
    "rematch": _rematch,
    "resign": _resign,
    "rules": lambda session, rest: Reply(rules_in_force(session.game), Show.PAGE),
    "say": _say,
    "shuffle": partial(_rearrange, Session.shuffle),
    "sort": partial(_rearrange, Session.sort),
    "unblock": partial(_block, False),
    "unmute": partial(_mute, False),
    "unpause": extra_time.unpause,
    "unseen": lambda session, rest: Reply(draw_unseen(session.game, session.rack), Show.LIST),
}
COMMAND_NAMES = sorted([*_COMMANDS, "challenge", "try"])
