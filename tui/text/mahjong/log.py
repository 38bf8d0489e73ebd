"""MahJong's log."""

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Meld
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line, Span, filled, line, width
from parlour.tui.text.log import Narration, about, match_result, whose
from parlour.tui.text.mahjong.inline import brief_chip, chip, named
from parlour.tui.text.mahjong.table import feeder, set_call, why_lost

_HU = Span("Hu!", "gold", bold=True)


def narrate(view: Viewpoint[Board], place: int) -> Narration | None:
    match event := view.entries[place].event:
        case ev.Dealt():
            return Narration(
                line("The tiles are dealt. ", _east(view, place), _dealt_flowers(view, event))
            )
        case ev.Flowered(seat, tile):
            you, other = "You set aside the {tile}.", "{name} sets aside the {tile}."
            return Narration(about(view, seat, you, other, tile=named(tile)))
        case ev.Discarded(seat, tile):
            you, other = "You discard {tile}.", "{name} discards {tile}."
            note = line(_call_before(view, place), "threw ", chip(tile), ink="soft")
            return Narration(about(view, seat, you, other, tile=named(tile)), seat, note)
        case ev.Claimed(seat, source, tile, meld):
            you = "You take {whose} {tile} with {call}."
            other = "{name} takes {whose} {tile} with {call}."
            owner = whose(view, source)
            call = _call(meld)
            sentence = about(view, seat, you, other, whose=owner, tile=named(tile), call=call)
            return Narration(_with_loss(view, place, sentence), seat, [call])
        case ev.Adding(seat, tile):
            you, other = "You add {tile} to a Peng.", "{name} adds {tile} to a Peng."
            note = line("adds ", chip(tile), ink="soft")
            return Narration(about(view, seat, you, other, tile=named(tile)), seat, note)
        case ev.Declared():
            return _declared(view, event)
        case ev.Won():
            sentence = line(_HU, " ", _won(view, event, place))
            return Narration(_with_loss(view, place, sentence), event.seat, [_HU])
        case ev.Exhausted():
            return Narration(line("The wall is empty, and nobody has won."))
        case ev.Scored():
            ruleset = view.board.ruleset
            worth = f"{ruleset.total(event.fan)} {ruleset.unit}"
            counts = "It counts {worth}, and brings {points} points."
            return Narration(filled(counts, worth=worth, points=max(event.gains, default=0)))
        case ev.Finished(seat):
            return Narration(match_result(view, seat))
    return None


def winning_sentence(view: Viewpoint[Board], win: ev.Won, room: int) -> Line:
    """How the hand was won, after the call of Hu if there is room for that."""
    places = reversed(range(view.log_length))
    how = _won(view, win, next(place for place in places if view.entries[place].event == win))
    whole = line(_HU, " ", how)
    return whole if width(whole) <= room else how


def fresh_loss(view: Viewpoint[Board]) -> Line:
    """Why the viewer's claim lost, until they move or play has gone round the table."""
    thrown = 0
    for place in reversed(range(view.log_length)):
        event = view.entries[place].event
        if loss := _loss(view, place):
            return loss
        thrown += isinstance(event, ev.Discarded)
        moved = isinstance(event, ev.Discarded | ev.Claimed) and event.seat == view.viewer
        begins_or_ends = isinstance(event, ev.Dealt | ev.Won | ev.Exhausted)
        if moved or begins_or_ends or thrown >= view.board.seats:
            break
    return ()


def _loss(view: Viewpoint[Board], place: int) -> Line:
    entry = view.entries[place]
    if entry.lost and isinstance(entry.event, ev.Claimed | ev.Won):
        return why_lost(view, entry.event, entry.lost)
    return ()


def _with_loss(view: Viewpoint[Board], place: int, sentence: Line) -> Line:
    loss = _loss(view, place)
    return line(sentence, " ", loss) if loss else sentence


def _east(view: Viewpoint[Board], place: int) -> Line:
    dealer = view.entries[place].turn
    earlier = (view.entries[before] for before in reversed(range(place)))
    last_dealer = next((entry.turn for entry in earlier if isinstance(entry.event, ev.Dealt)), None)
    if dealer == last_dealer:
        return about(view, dealer, "You stay East.", "{name} stays East.")
    return about(view, dealer, "You are East.", "{name} is East.")


def _dealt_flowers(view: Viewpoint[Board], dealt: ev.Dealt) -> Line:
    """The flowers are drawn, since their names would push the deal out of a short log."""
    owners = [
        line(", ", f"for {feeder(view, seat)}: ", *map(brief_chip, flowers))
        for seat, flowers in enumerate(dealt.flowers)
        if flowers
    ]
    return line(" Flowers ", line(*owners)[1:], ".") if owners else ()


def _call(meld: Meld) -> Span:
    return Span(set_call(meld), "gold", bold=True)


def _call_before(view: Viewpoint[Board], place: int) -> Line:
    """A call and the discard that follows it are one turn, so both stay in view."""
    pick_ups = ev.PickedUp, ev.Flowered
    earlier = (event for event in view.events_before(place) if not isinstance(event, pick_ups))
    if isinstance(call := next(earlier, None), ev.Claimed | ev.Declared):
        return [Span(f"{_call(call.meld).text}, ", "gold")]
    return ()


def _declared(view: Viewpoint[Board], event: ev.Declared) -> Narration:
    call = _call(event.meld)
    if event.meld.is_hidden:
        you, other = "You declare a {call}, face down.", "{name} declares a {call}, face down."
        return Narration(about(view, event.seat, you, other, call=call), event.seat, [call])
    if event.meld.concealed:
        you = "You declare a concealed {call} of {tile}."
        other = "{name} declares a concealed {call} of {tile}."
    else:
        you, other = "You declare a {call} of {tile}.", "{name} declares a {call} of {tile}."
    sentence = about(view, event.seat, you, other, call=call, tile=named(event.meld.tiles[0]))
    return Narration(sentence, event.seat, [call])


def _won(view: Viewpoint[Board], win: ev.Won, place: int) -> Line:
    if win.source is None:
        you, other = "You win by picking up {tile}.", "{name} wins by picking up {tile}."
    elif isinstance(next(view.events_before(place), None), ev.Adding):
        you = "You win by robbing {whose} Gang of {tile}."
        other = "{name} wins by robbing {whose} Gang of {tile}."
    else:
        you, other = "You win with {whose} {tile}.", "{name} wins with {whose} {tile}."
    owner = whose(view, win.source or 0)
    return about(view, win.seat, you, other, whose=owner, tile=named(win.tile))
