"""MahJong in words."""

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi, Gang, Move, Peng
from parlour.core.mahjong.tiles import Meld, Tile, suit_of
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import chip
from parlour.tui.paint.text import Line, Span, emphatic, line, plain
from parlour.tui.table.story import Story, Telling
from parlour.tui.text.mahjong.tiles import tile_name

_INKS: dict[str, Tone] = {"m": "red-text", "p": "blue-text", "s": "green-text", "z": "text"}


def named(tile: Tile) -> Span:
    return Span(tile_name(tile), _INKS[suit_of(tile)], bold=True)


def call_name(move: Move) -> str:
    """`Hu`, `Gang`, `Peng` or `Chi 345`."""
    if isinstance(move, Chi):
        return f"Chi {''.join(tile[0] for tile in move.tiles)}"
    return "Gang" if isinstance(move, Gang) else "Peng" if isinstance(move, Peng) else "Hu"


def narrate(story: Story, event: ev.Event, seconds: float | None) -> Telling | None:
    board: Board = story.board
    match event:
        case ev.Dealt():
            dealer = story.does(board.deals % board.seats, "are")
            return Telling(line(f"The tiles are dealt. {dealer} East."))
        case ev.Scored():
            fan = sum(awarded.points * awarded.count for awarded in event.fan)
            return Telling(
                line(f"It counts {fan} fan, and brings {max(event.gains, default=0)} points.")
            )
        case ev.Finished(seat=None):
            return Telling(emphatic("The match is drawn."))
        case ev.Finished(seat=int(winner)):
            return Telling(emphatic(f"{story.does(winner, 'win')} the match!"))
        case ev.Discarded():
            # A call and the discard that follows it are one turn, so both stay in view.
            before = plain(story.deeds[event.seat])
            called = f"{before}, " if before in ("Chi", "Peng", "Gang") else ""
            deed = line(Span(called, "gold"), "threw ", chip(event.tile), ink="soft")
            sentence = line(f"{story.does(event.seat, 'discard')} ", named(event.tile), ".")
            return Telling(sentence, event.seat, deed)
        case ev.Claimed():
            taker, call = story.does(event.seat, "take"), _call(event.meld)
            whose = story.whose(event.source)
            sentence = line(f"{taker} {whose} ", named(event.tile), " with ", call, ".")
            return Telling(sentence, event.seat, [call])
        case ev.Adding():
            sentence = line(f"{story.does(event.seat, 'add')} ", named(event.tile), " to a Peng.")
            return Telling(sentence, event.seat, line("adds ", chip(event.tile), ink="soft"))
        case ev.Declared():
            kind = "a concealed " if event.meld.concealed else "a "
            who, call = story.does(event.seat, "declare"), _call(event.meld)
            sentence = line(f"{who} {kind}", call, " of ", named(event.meld.tiles[0]), ".")
            return Telling(sentence, event.seat, [call])
        case ev.Won():
            hu = Span("Hu!", "gold", bold=True)
            robbed = bool(board.offer and board.offer.robbing)
            return Telling(line(hu, " ", _how_won(story, event, robbed)), event.seat, [hu])
        case ev.Exhausted():
            return Telling(line("The wall is empty, and nobody has won."))
    return None


def _call(meld: Meld) -> Span:
    return Span("Chi" if meld.is_run else "Gang" if meld.is_gang else "Peng", "gold", bold=True)


def _how_won(story: Story, win: ev.Won, robbed: bool) -> Line:
    wins, tile = story.does(win.seat, "win"), named(win.tile)
    if win.source is None:
        return line(f"{wins} by picking up ", tile, ".")
    if robbed:
        return line(f"{wins} by robbing {story.whose(win.source)} Gang of ", tile, ".")
    return line(f"{wins} with {story.whose(win.source)} ", tile, ".")
