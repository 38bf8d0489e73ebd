"""What both games say in lines of text. It is written to be heard as well as read."""

from collections.abc import Iterable, Iterator, Mapping

from parlour.core.play.link import Status
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.paint.text import Line, unstyled
from parlour.tui.text.log import about
from parlour.tui.text.table_rules import changed
from parlour.tui.text.words import listed

LOBBY = "Parlour. Type a number, or quit. For other players or rules, see parlour hiji --help."
KEEP_PLAIN = "plain on"
DROP_PLAIN = "plain off"
HOW_TO_KEEP_PLAIN = "To start in lines of text every time, type plain on."
HOW_TO_DROP_PLAIN = "To start on the full screen again, type plain off."
PLAIN_KEPT = "Parlour now starts in lines of text. For the full screen once, add --no-plain."
PLAIN_DROPPED = "Parlour now starts on the full screen. For lines of text once, add --plain."
WHICH_ONE = "That fits more than one choice. Type the number of one:"
HIDE_BEFORE_PASSING = "It is another person's turn. Wipe these lines when you have read them."
HIDE_MY_HAND = "Hide my hand"
SHOW_MY_HAND = "Show my hand"
TRY_HELP = "Type the number of a choice, or help."
UNFINISHED = "The game is not over."
NO_CALLS = "Every claim but Hu is now passed for you, until you type allow calls."
CALLS_ALLOWED = "You are asked about every claim."
HELP = (
    "Type the number of a choice, or its words, or one of these, and press Enter.",
    "look: the whole table, and the choices again.",
    "hand: your hand.",
    "tip: the coach's move, and its reason.",
    "undo: take back your last move, if you are the only person. The game is then practice.",
    "plain on: start in lines of text every time. plain off: start on the full screen.",
    "quit: leave. The game is always saved.",
)


def spoken(sentence: Line, names: Mapping[str, str]) -> str:
    """The sentence with a name in place of each card or tile that a screen would draw."""
    text = ""
    in_list = False
    for span in sentence:
        if not (span.paper and span.text in names):
            begins_another = in_list and span.text.startswith(" ") and span.text.strip()
            text += f";{span.text}" if begins_another else span.text
            in_list = in_list and not span.text.strip()
        elif in_list:
            text = f"{text.rstrip()}, {names[span.text]}"
        else:
            # A screen may both name a piece and draw it.
            text = text.removesuffix(f"{names[span.text]} ") + names[span.text]
            in_list = True
    return f"{text}." if in_list else text


def choice(number: int, label: str) -> str:
    return f"{number}. {label}"


def no_such_choice(count: int) -> str:
    return "The only choice is 1." if count == 1 else f"The choices are 1 to {count}."


def tip(advice: str, answer: str) -> str:
    return f"{advice}. To do that, type {answer}"


def play_the_bots(title: str) -> str:
    return f"Play {title} against three bots"


def who_plays(title: str, view: AnyViewpoint) -> str:
    seated = zip(view.names, view.players, strict=True)
    names = (f"{name} ({who.level} bot)" if who.is_bot else name for name, who in seated)
    return f"{title}. At the table: {listed(names, 'and')}."


def opening(title: str, view: AnyViewpoint, status: Status) -> Iterator[str]:
    yield who_plays(title, view)
    if rules := changed(view.board.options):
        yield f"Table rules: {', '.join(rules)}."
    if status.practice:
        yield "This game is practice."
    if view.own_seats:
        yield "Type the number of a choice, or look, hand, tip, undo, help or quit."


def holds(view: AnyViewpoint, seat: int, pieces: Iterable[str]) -> str:
    held = ", ".join(pieces) or "nothing"
    return unstyled(about(view, seat, "You hold {held}.", "{name} holds {held}.", held=held))


def standings(view: AnyViewpoint) -> str:
    """The highest score first. Nothing for a game that is no match."""
    board = view.board
    if not board.is_match:
        return ""
    seats = sorted(range(len(view.players)), key=lambda seat: -board.scores[seat])
    scores = ", ".join(f"{view.name(seat)} {signed(board.scores[seat])}" for seat in seats)
    return f"Final standings: {scores}." if board.over else f"Scores: {scores}."


def signed(points: int) -> str:
    """A screen reader may pass over a hyphen."""
    return f"minus {-points}" if points < 0 else str(points)
