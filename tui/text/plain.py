"""What both games say in lines of text. It is written to be heard as well as read."""

from collections.abc import Iterable, Iterator, Mapping

from parlour.core.play.link import Status
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Line, unstyled
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import level_label
from parlour.tui.text.log import about
from parlour.tui.text.table_rules import changed
from parlour.tui.text.words import all_of, joined, one_of


def spoken(sentence: Line, names: Mapping[str, str]) -> str:
    """The sentence with a name in place of each card or tile that a screen would draw.

    A row of pieces needs no punctuation on a screen, but a row of their names does.
    """
    text = ""
    in_row = False
    for span in sentence:
        if span.paper and span.text in names:
            name = names[span.text]
            if in_row:
                text = joined([text.rstrip(), name])
            elif text.rstrip().endswith(name):  # a screen may both name a piece and draw it
                text = text.rstrip()
            else:
                text += name
            in_row = True
        elif in_row and span.text.startswith(" ") and span.text.strip():
            text = pgettext("list", "{first}; {next}").format(first=text, next=span.text[1:])
            in_row = False
        else:
            text += span.text
            in_row = in_row and not span.text.strip()
    return pgettext("full stop", "{sentence}.").format(sentence=text) if in_row else text


def choice(number: int, label: str) -> str:
    return f"{number}. {label}"


def who_plays(game: str, view: AnyViewpoint) -> str:
    bot = _("{name} ({level} bot)")
    names = (
        bot.format(name=name, level=level_label(player.level)) if player.level else name
        for name, player in zip(view.names, view.players, strict=True)
    )
    return _("{game}. At the table: {names}.").format(game=game_title(game), names=all_of(names))


def opening(game: str, view: AnyViewpoint, status: Status) -> Iterator[str]:
    """What is said first at a table."""
    yield who_plays(game, view)
    if rules := changed(view.board.options):
        yield _("Table rules: {rules}.").format(rules=joined(rules))
    if status.practice:
        yield _("This game is practice.")
    if view.own_seats:
        commands = one_of(["look", "hand", "tip", "undo", "help", "quit"])
        yield _("Type the number of a choice, or {commands}.").format(commands=commands)


def commands_help() -> Iterator[str]:
    """What can be typed in either game. The commands are the same in every language."""
    yield _("Type the number of a choice, or its words, or one of these, and press Enter.")
    yield _("{look}: the whole table, and the choices again.").format(look="look")
    yield _("{hand}: your hand.").format(hand="hand")
    yield _("{tip}: the coach's move, and its reason.").format(tip="tip")
    yield _(
        "{undo}: take back your last move, if you are the only person. The game is then practice."
    ).format(undo="undo")
    yield _("{on}: start in lines of text every time. {off}: start on the full screen.").format(
        on="plain on", off="plain off"
    )
    yield _("{quit}: leave. The game is always saved.").format(quit="quit")


def holds(view: AnyViewpoint, seat: int, pieces: Iterable[str]) -> str:
    if not (held := joined(pieces)):
        return unstyled(about(view, seat, _("You hold nothing."), _("{name} holds nothing.")))
    return unstyled(about(view, seat, _("You hold {held}."), _("{name} holds {held}."), held=held))


def standings(view: AnyViewpoint) -> str:
    """The scores, the highest first. Nothing for a game that is no match."""
    board = view.board
    if not board.is_match:
        return ""
    seats = sorted(range(len(view.players)), key=lambda seat: -board.scores[seat])
    scores = joined(f"{view.name(seat)} {signed(board.scores[seat])}" for seat in seats)
    sentence = _("Final standings: {scores}.") if board.over else _("Scores: {scores}.")
    return sentence.format(scores=scores)


def signed(points: int) -> str:
    """A number with its sign in words, since a screen reader may pass over a hyphen."""
    return _("minus {points}").format(points=-points) if points < 0 else str(points)
