"""A player's name plate: their name, wind and score, over what they last did."""

from textual.geometry import Offset, Region

from parlour.styles.palette import Tone
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, shortened, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.tiles import wind_letter, wind_name
from parlour.tui.text.seats import who_sits

PLATE_WIDTH = 16
SLIM_PLATE_WIDTH = 9
SHORTEST_NAME = 3  # cells


def paint_plate(
    canvas: Canvas, area: Region, player: SeatedPlayer, *, with_score: bool = False
) -> None:
    """Paint a plate. A second row has the last move, or the time that is left for the next."""
    tag = _paint_name(canvas, area, player, with_score=with_score)
    if area.height == 1:
        return
    foot = Region(area.x, area.y + 1, area.width, 1)
    canvas.fill(foot, "panel")
    if player.presence.seconds:
        x = canvas.write(foot.x + 1, foot.y, tag) + bool(tag)
        player.presence.paint_bar(canvas, Region(x, foot.y, foot.right - x - 1, 1))
        return
    note = player.last_did
    if tag:
        tiles = [span for span in note if span.paper]  # which say enough without the words
        note = line(tag, " ", tiles if tiles and width(note) > area.width - 5 else note)
    canvas.write(foot.x + (width(note) < foot.width), foot.y, clipped(note, foot.width))


def paint_slim_plate(canvas: Canvas, area: Region, player: SeatedPlayer) -> None:
    """Paint a plate for a phone, where a second row has the score."""
    tag = _paint_name(canvas, area, player, with_score=area.height == 1)
    if area.height == 1:
        return
    foot = Region(area.x, area.y + 1, area.width, 1)
    canvas.fill(foot, "panel")
    # If only one fits, that a player is missing says more than the score, and `bot` less.
    both_fit = 1 + width(tag) + cell_count(player.score) <= foot.width
    is_missing = bool(player.presence.absence)
    if both_fit or is_missing:
        canvas.write(foot.x + 1, foot.y, clipped(tag, foot.width))
    if both_fit or not is_missing:
        canvas.write_to(foot.right, foot.y, line(player.score, bold=True))


def _paint_name(canvas: Canvas, area: Region, player: SeatedPlayer, *, with_score: bool) -> Line:
    """Paint a plate's first row. Returns the tag, if there was no room for it."""
    presence = player.presence
    active = player.seat == player.view.active_seat
    ink: Tone = "on-gold" if active else "text"
    soft: Tone = "on-gold" if active else "soft"
    row = Region(area.x, area.y, area.width, 1)
    canvas.fill(row, "gold" if active else "raised")
    name = player.view.name(player.seat)
    tag = line(" ", word) if (word := _tag(player, soft)) else []
    spare = row.width - cell_count(f"•{name} ") - width(tag)
    end = presence.clock or line(_score_and_wind(player, spare, with_score), ink=soft)
    tagged = width(end) <= spare
    if presence.absence and not tagged and area.height == 1:
        # With no second row for it, the name gives way, and then the wind or the clock.
        tagged = True
        end = end if spare + cell_count(name) - width(end) >= SHORTEST_NAME else ()
    gap = bool(end) and not presence.seconds  # the clock brings its own
    room = row.width - 1 - (width(tag) if tagged else 0) - width(end) - gap
    x = canvas.put(row.x, row.y, "•" if active else " ", ink)
    x = canvas.put(x, row.y, shortened(name, room), ink, bold=True)
    canvas.write(x, row.y, tag if tagged else ())
    canvas.write_to(row.right, row.y, end)
    canvas.landmarks["seat", player.seat] = Offset(row.x + row.width // 2, row.y)
    return () if tagged else _tag(player, "soft")


def _tag(player: SeatedPlayer, ink: Tone) -> Line:
    """The word beside the name: `bot`, `you`, or why the player is missing."""
    word = who_sits(player.view, player.seat)
    return player.presence.badge or ([Span(word, ink)] if word else [])


def _score_and_wind(player: SeatedPlayer, room: int, with_score: bool) -> str:
    if with_score and player.score:
        return f"{player.score} {wind_letter(player.wind)}"
    name = wind_name(player.wind)
    return name if cell_count(name) <= room else wind_letter(player.wind)
