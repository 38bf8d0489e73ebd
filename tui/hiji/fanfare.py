"""The head of a round's end: HIJI spelled in cards for a win, and who went out for a loss."""

from collections.abc import Iterator

from textual.geometry import Region, Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Colour
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.hiji.art import LARGE, SMALL, paint_card
from parlour.tui.language import ngettext
from parlour.tui.paint.blocks import Block, Box, Form, Picture, Row, Stack, Text, centred, level
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Span
from parlour.tui.table.celebration import announcement, plaque, winners_face
from parlour.tui.table.verdict import is_own_win
from parlour.tui.text.hiji.inline import SHADES
from parlour.tui.text.hiji.table import how_the_round_ended
from parlour.tui.text.scores import HIJI
from parlour.tui.text.table import verdict

_LETTERS: tuple[tuple[str, Colour | None], ...] = (*zip("HIJI", COLOURS, strict=True), ("!", None))
# A card that bears a letter: the loss in showing it, its size, and the scale of the letter.
_CARDS = (0, Size(22, 14), 4), (5, Size(12, 9), 2), (13, Size(8, 5), 1), (15, Size(6, 5), 1)

CONFETTI = [
    Box(Text([Span(str(number), shades.ink, True)]), left=1, right=1, height=2, paper=shades.paper)
    for number, colour in enumerate(COLOURS * 2, 1)
    for shades in [SHADES[colour]]
]


def fanfares(view: Viewpoint[Board], winner: int, room: int, *, brief: bool) -> Iterator[Form]:
    """The forms of the head, for a round that this seat has won."""
    detail = how_the_round_ended(view, winner, brief=brief)
    thick, slim = (
        announcement(view, verdict(view, HIJI), detail, room - 2, slim=slim)
        for slim in (False, True)
    )
    for loss, art in _win(view, winner, room) if is_own_win(view) else _loss(view, winner):
        yield Form(loss, Stack(centred(art), thick))
        yield Form(loss + 1, Stack(centred(art), slim, gap=1))
        yield Form(loss + 4, Stack(centred(art), slim))
    if is_own_win(view):
        yield Form(40, Stack(centred(Text(_small_letters())), slim))
    else:
        yield Form(10, centred(level(winners_face(view), slim, gap=2)))
    yield Form(60, slim)


def _win(view: Viewpoint[Board], winner: int, room: int) -> Iterator[Form]:
    for loss, size, scale in _CARDS:
        if scale > 1 and size.width * len(_LETTERS) > room * 2 // 3:  # leave room for confetti
            continue
        for lift in 1, 0:
            cards = (
                Box(Picture(size, _paint_letter, *letter, scale), top=lift * (1 - place % 2))
                for place, letter in enumerate(_LETTERS)
            )
            word = Row(*cards, gap=min(scale, 2))
            if winner == view.active_seat:  # and not only of the last round of another's match
                score = _score(view, winner, max(scale // 2, 1))
                yield Form(loss + 1 - lift, level(word, score, gap=2 + scale))
            yield Form(loss + 4 - lift, word)


def _loss(view: Viewpoint[Board], winner: int) -> Iterator[Form]:
    if winner == view.active_seat and not view.board.sizes[winner]:
        for loss, size in (0, LARGE), (3, SMALL):
            last_card = Picture(size, paint_card, view.board.top)
            face = winners_face(view, large=size == LARGE)
            yield Form(loss, level(face, last_card, _score(view, winner), gap=3))
    yield Form(8, winners_face(view))


def _score(view: Viewpoint[Board], winner: int, scale: int = 1) -> Block:
    points = view.board.gains[winner]
    return plaque(
        f"{points:+}", ngettext("point", "points", points), scale, bright=is_own_win(view)
    )


def _small_letters() -> list[Span]:
    return [Span(f" {mark} ", SHADES[c].ink, True, SHADES[c].paper) for mark, c in _LETTERS]


def _paint_letter(
    canvas: Canvas, area: Region, letter: str, colour: Colour | None, scale: int
) -> None:
    """Paint a card that bears a letter. The one with no colour is a wild, edged in all four."""
    shades = SHADES[colour]
    canvas.fill(area, shades.paper)
    if colour is None:
        for quarter, each in zip(
            area.split(area.width // 2, area.height // 2), COLOURS, strict=True
        ):
            canvas.fill(quarter, each)
        side = min(scale, 2)
        canvas.fill(area.shrink((1, side, 1, side)), shades.paper)
    elif scale > 1 or (area.width >= SMALL.width and not canvas.ascii):  # strokes would run into it
        canvas.frame(area, shades.ink)
    rows = lettering(letter, scale, ascii_only=canvas.ascii)
    top = area.y + (area.height - len(rows)) // 2
    canvas.centre_rows(top, ([Span(row, shades.ink, bold=True)] for row in rows), area)
