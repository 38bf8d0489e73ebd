"""A player's name plate: their face, name, wind and score, over what they last did or called."""

from textual.geometry import Offset, Region

from parlour.styles.palette import Tone
from parlour.tui.language import ngettext
from parlour.tui.mahjong.calls import paint_stamp
from parlour.tui.mahjong.mood import mood
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, filled, line, separated, shortened, width
from parlour.tui.table.portrait import (
    LARGE_PORTRAIT,
    PORTRAIT,
    SMALL_PORTRAIT,
    large_portrait,
    portrait,
    small_portrait,
)
from parlour.tui.table.rivalry import rivalry_line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import written_flowers
from parlour.tui.text.mahjong.tiles import wind_letter, wind_name
from parlour.tui.text.seats import who_sits

PLATE_WIDTH = 16
SLIM_PLATE_WIDTH = 9
WITH_FACE = PORTRAIT.width + 1 + PLATE_WIDTH
SHORTEST_NAME = 3  # cells


def paint_seat(
    canvas: Canvas, area: Region, player: SeatedPlayer, *, mirrored: bool = False
) -> None:
    """Paint a plate of one to three rows, beside the player's face if there is room."""
    if area.height == 1:
        _paint_one_row(canvas, area, player)
        return
    has_face = area.width >= WITH_FACE and area.height >= PORTRAIT.height
    if has_face:
        area = _paint_face(canvas, area, player, mirrored=mirrored)
    bar, notes = area.split_horizontal(1)
    is_slim = area.width < PLATE_WIDTH
    score_above = not is_slim and (notes.height == 1 or player.call is not None)
    tag = paint_bar(canvas, bar, player, with_score=score_above, with_notes=True)
    # That a player is missing is never hidden, so it takes a row from a stamp.
    if player.call and not (tag and player.presence.absence):
        paint_stamp(canvas, notes, player.view, player.call)
        return
    canvas.fill(notes, "panel")
    if is_slim:
        _paint_slim_notes(canvas, notes, player, tag)
        return
    notes = notes.shrink((0, 1, 0, 1))
    if notes.height > 1:
        _paint_standing(canvas, notes._replace(height=1), player, tag)
        tag = ()
        if not has_face and _paint_small_face(canvas, notes.x - 1, notes.bottom - 1, player):
            notes = notes.shrink((0, -1, 0, SMALL_PORTRAIT.width))
    elif flowers := written_flowers(player.flowers, 3):
        canvas.write_to(notes.right, notes.y, flowers)
        notes = notes.shrink((0, width(flowers) + 1, 0, 0))
    _paint_last_move(canvas, Region(notes.x, notes.bottom - 1, notes.width, 1), player, tag)


def _paint_face(canvas: Canvas, area: Region, player: SeatedPlayer, *, mirrored: bool) -> Region:
    """Paint the largest face that fits, at one end. Returns the room for the plate."""
    drawn = large_portrait if area.height >= LARGE_PORTRAIT.height else portrait
    face = drawn(player.view.players[player.seat], mood(player.view, player.seat), player.name)
    face.paint_at(canvas, area.right - face.width if mirrored else area.x, area.y)
    x = area.x if mirrored else area.x + face.width + 1
    y = area.y + (face.height - PORTRAIT.height + 1) // 2
    return Region(x, y, area.width - face.width - 1, PORTRAIT.height)


def _paint_small_face(canvas: Canvas, x: int, y: int, player: SeatedPlayer) -> bool:
    """Paint a bot's face in one row. Returns whether there is one, which a person has not."""
    sitter = player.view.players[player.seat]
    if sitter.is_bot:
        small_portrait(sitter, mood(player.view, player.seat)).paint_at(canvas, x, y)
    return sitter.is_bot


def _paint_one_row(canvas: Canvas, row: Region, player: SeatedPlayer) -> None:
    """Paint the bar, and in a long row the stamp or the flowers after it."""
    if row.width > WITH_FACE and player.call:
        row, rest = row.split_vertical(max(row.width // 2 - 3, SLIM_PLATE_WIDTH))
        paint_stamp(canvas, rest, player.view, player.call)
    elif row.width > WITH_FACE and player.flowers:
        flowers = written_flowers(player.flowers, row.width - WITH_FACE + 2)
        row, rest = row.split_vertical(-width(flowers) - 2)
        canvas.fill(rest, "panel")
        canvas.centre(rest.y, flowers, rest)
    paint_bar(canvas, row, player, with_score=True)


def _paint_standing(canvas: Canvas, row: Region, player: SeatedPlayer, tag: Line) -> None:
    """Write the score and the flowers, and between them any record against this bot."""
    start = separated(filter(None, (tag, _score(player))), " ")
    if player.score and row.width >= WITH_FACE - 4 and not (tag or _records(player)):
        points = abs(player.board.scores[player.seat])
        in_words = ngettext("{score} point", "{score} points", points)
        start = list(filled(in_words, "soft", score=_score(player)))
    flowers = written_flowers(player.flowers, row.width - width(start) - 1)
    room = row.width - width(flowers) - bool(flowers)
    records = (separated(filter(None, (start, each)), "  ") for each in _records(player))
    start = next((each for each in records if width(each) <= room), start)
    canvas.write(row.x, row.y, clipped(start, row.width))
    if width(start) <= room:
        canvas.write_to(row.right, row.y, flowers)


def _records(player: SeatedPlayer) -> list[Line]:
    """The reader's record against this bot, the fullest first."""
    sitter = player.view.players[player.seat]
    rivalry = player.view.rivalries.get(sitter.name) if sitter.is_bot else None
    ways = (rivalry_line(rivalry, short=short) for short in (False, True))
    return [line(words, ink="soft") for words in ways if words]


def _paint_last_move(canvas: Canvas, row: Region, player: SeatedPlayer, tag: Line) -> None:
    """Write the last move, or show the time that is left for the next."""
    if player.presence.seconds:
        x = canvas.write(row.x, row.y, clipped(tag, row.width)) + bool(tag)
        player.presence.paint_bar(canvas, Region(x, row.y, max(row.right - x, 0), 1))
        return
    note = player.last_did
    if width(tag) + bool(tag) + width(note) > row.width:
        note = [span for span in note if span.bold] or note  # a tile says enough without words
    canvas.write(row.x, row.y, clipped(separated(filter(None, (tag, note)), " "), row.width))


def _paint_slim_notes(canvas: Canvas, area: Region, player: SeatedPlayer, tag: Line) -> None:
    """Write the score on a phone, over a bot's small face."""
    score = _score(player)
    # If only one fits, that a player is missing says more than the score, and `bot` less.
    both_fit = 1 + width(tag) + width(score) <= area.width
    is_missing = bool(player.presence.absence)
    if both_fit or is_missing:
        canvas.write(area.x + (width(tag) < area.width), area.y, clipped(tag, area.width))
    if both_fit or not is_missing:
        canvas.write_to(area.right, area.y, score)
    if area.height > 1:
        _paint_small_face(canvas, area.x, area.y + 1, player)
        room = area.width - SMALL_PORTRAIT.width - 1
        canvas.write_to(area.right, area.y + 1, written_flowers(player.flowers, room))


def paint_bar(
    canvas: Canvas,
    row: Region,
    player: SeatedPlayer,
    *,
    with_score: bool = False,
    with_notes: bool = False,
) -> Line:
    """Paint a plate's first row. Returns the tag, if there was no room for it."""
    presence = player.presence
    ink: Tone = "on-accent" if player.is_active else "text"
    canvas.fill(row, "accent" if player.is_active else "plate")
    tag = line(" ", word) if (word := _tag(player, ink)) else []
    spare = row.width - cell_count(f"▶{player.name} ") - width(tag)
    end = presence.clock or line(_score_and_wind(player, spare, with_score), ink=ink)
    tagged = width(end) <= spare
    if presence.absence and not tagged and not with_notes:
        # With no second row for it, the name gives way, and then the wind or the clock.
        tagged = True
        end = end if spare + cell_count(player.name) - width(end) >= SHORTEST_NAME else ()
    gap = bool(end) and not presence.seconds  # the clock brings its own
    room = row.width - 1 - (width(tag) if tagged else 0) - width(end) - gap
    x = canvas.put(row.x, row.y, "▶" if player.is_active else " ", ink)
    x = canvas.put(x, row.y, shortened(player.name, room), ink, bold=True)
    canvas.write(x, row.y, tag if tagged else ())
    canvas.write_to(row.right - (gap and spare > width(end)), row.y, end)
    canvas.landmarks["seat", player.seat] = Offset(row.x + row.width // 2, row.y)
    return () if tagged else _tag(player, "soft")


def _tag(player: SeatedPlayer, ink: Tone) -> Line:
    """The word beside the name: `bot`, `you`, or why the player is missing."""
    word = who_sits(player.view, player.seat)
    return player.presence.badge or ([Span(word, ink)] if word else [])


def _score(player: SeatedPlayer) -> Line:
    points = player.board.scores[player.seat]
    ink: Tone = "red-text" if points < 0 else "green-text" if points else "text"
    return line(player.score, ink=ink, bold=True) if player.score else ()


def _score_and_wind(player: SeatedPlayer, room: int, with_score: bool) -> str:
    score = player.score if with_score else ""
    in_full = f"{score}  {wind_name(player.wind)}".lstrip()
    return in_full if cell_count(in_full) < room else f"{score} {wind_letter(player.wind)}".lstrip()
