"""MahJong's log: a sentence for each event."""

from functools import reduce

from parlour.core.game.protocols import Move
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Hu
from parlour.core.mahjong.tiles import Meld, is_honour
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, emphatic, filled, line, width
from parlour.tui.text.log import Narration, about, match_result
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.inline import brief_chip, named, written_tiles
from parlour.tui.text.mahjong.tiles import call_word, set_call


def narrate(view: Viewpoint[Board], place: int) -> Narration | None:
    """The event at this place in the log, in words. An ordinary pick-up goes untold."""
    match event := view.entries[place].event:
        case ev.Dealt():
            dealt = line(_("The tiles are dealt."))
            return Narration(_sentences(dealt, _east(view, place), _dealt_flowers(view, event)))
        case ev.Flowered(seat, tile):
            you, other = _("You set aside the {tile}."), _("{name} sets aside the {tile}.")
            return Narration(about(view, seat, you, other, tile=named(tile)))
        case ev.Discarded(seat, tile):
            you, other = _("You discard {tile}."), _("{name} discards {tile}.")
            sentence = about(view, seat, you, other, tile=named(tile))
            return Narration(sentence, seat, _threw(view, event, place))
        case ev.Claimed():
            sentence = _sentences(_claimed(view, event), _loss(view, place))
            return Narration(sentence, event.seat, _call(event.meld))
        case ev.Adding(seat, tile):
            you, other = _("You add {tile} to a Peng."), _("{name} adds {tile} to a Peng.")
            note = filled(pgettext("last move", "adds {tile}"), "soft", tile=written_tiles([tile]))
            return Narration(about(view, seat, you, other, tile=named(tile)), seat, note)
        case ev.Declared():
            return Narration(_declared(view, event), event.seat, _call(event.meld))
        case ev.Won():
            sentence = _sentences(_hu(), _won(view, event, place), _loss(view, place))
            return Narration(sentence, event.seat, _hu())
        case ev.Exhausted():
            return Narration(line(_("The wall is empty, and nobody has won.")))
        case ev.Scored():
            return Narration(_scored(view, event))
        case ev.Finished(seat):
            return Narration(match_result(view, seat))
    return None


def winning_sentence(view: Viewpoint[Board], win: ev.Won, room: int) -> Line:
    """How the hand was won, after the call of Hu if there is room for that."""
    places = reversed(range(view.log_length))
    how = _won(view, win, next(place for place in places if view.entries[place].event == win))
    whole = _sentences(_hu(), how)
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
    """Why the viewer's claim lost to the event at this place, if it did."""
    entry = view.entries[place]
    if entry.lost and isinstance(entry.event, ev.Claimed | ev.Won):
        return _why_lost(view, entry.event, entry.lost)
    return ()


def _why_lost(view: Viewpoint[Board], winner: ev.Claimed | ev.Won, lost: Move) -> Line:
    """Where people share the keyboard, it names whom it tells."""
    if isinstance(lost, Hu):
        alone = _("Your Hu loses to {winner}, who would play sooner.")
        shared = _("{name}: your Hu loses to {winner}, who would play sooner.")
    else:
        alone = _("Your {lost} loses to {winner}'s {call}, a stronger claim.")
        shared = _("{name}: your {lost} loses to {winner}'s {call}, a stronger claim.")
    return filled(
        shared if view.you is None else alone,
        "gold",
        name=view.name(view.viewer or 0),
        winner=view.name(winner.seat),
        lost=call_word(type(lost)),
        call=set_call(winner.meld) if isinstance(winner, ev.Claimed) else call_word(Hu),
    )


def _east(view: Viewpoint[Board], place: int) -> Line:
    """Who is the dealer of the hand that is dealt at this place."""
    dealer = view.entries[place].turn
    earlier = (view.entries[before] for before in reversed(range(place)))
    last_dealer = next((entry.turn for entry in earlier if isinstance(entry.event, ev.Dealt)), None)
    if dealer == last_dealer:
        return about(view, dealer, _("You stay East."), _("{name} stays East."))
    return about(view, dealer, _("You are East."), _("{name} is East."))


def _dealt_flowers(view: Viewpoint[Board], dealt: ev.Dealt) -> Line:
    """Who was dealt flowers. They are drawn, since their names would overflow a short log."""
    you, other = _("for you: {flowers}"), _("for {name}: {flowers}")
    shares = [
        about(view, seat, you, other, flowers=[*map(brief_chip, flowers)])
        for seat, flowers in enumerate(dealt.flowers)
        if flowers
    ]
    return filled(_("Flowers {shares}."), shares=reduce(_then, shares)) if shares else ()


def _threw(view: Viewpoint[Board], discard: ev.Discarded, place: int) -> Line:
    """The note at a player's place. A call and its discard are one turn, so both stay in view."""
    # An honour lies on ivory, since a bare "West" would be read as a seat.
    tile = [brief_chip(discard.tile)] if is_honour(discard.tile) else written_tiles([discard.tile])
    threw = filled(pgettext("last move", "threw {tile}"), "soft", tile=tile)
    pick_ups = ev.PickedUp, ev.Flowered
    earlier = (event for event in view.events_before(place) if not isinstance(event, pick_ups))
    if isinstance(call := next(earlier, None), ev.Claimed | ev.Declared):
        return _then([Span(set_call(call.meld), "gold")], threw, "gold")
    return threw


def _claimed(view: Viewpoint[Board], claim: ev.Claimed) -> Line:
    you = _("You take {owner}'s {tile} with {call}.")
    if claim.source == view.you:
        other = _("{name} takes your {tile} with {call}.")
    else:
        other = _("{name} takes {owner}'s {tile} with {call}.")
    owner, tile = view.name(claim.source), named(claim.tile)
    return about(view, claim.seat, you, other, owner=owner, tile=tile, call=_call(claim.meld))


def _declared(view: Viewpoint[Board], event: ev.Declared) -> Line:
    """A Gang on a player's own turn. The call has a place of its own only for its colour."""
    call = _call(event.meld)
    if event.meld.is_hidden:
        you = _("You declare a {gang}, face down.")
        other = _("{name} declares a {gang}, face down.")
        return about(view, event.seat, you, other, gang=call)
    if event.meld.concealed:
        you = _("You declare a concealed {gang} of {tile}.")
        other = _("{name} declares a concealed {gang} of {tile}.")
    else:
        you = _("You declare a {gang} of {tile}.")
        other = _("{name} declares a {gang} of {tile}.")
    return about(view, event.seat, you, other, gang=call, tile=named(event.meld.tiles[0]))


def _won(view: Viewpoint[Board], win: ev.Won, place: int) -> Line:
    if win.source is None:
        you, other = _("You win by picking up {tile}."), _("{name} wins by picking up {tile}.")
        return about(view, win.seat, you, other, tile=named(win.tile))
    if isinstance(next(view.events_before(place), None), ev.Adding):
        you = _("You win by robbing {owner}'s Gang of {tile}.")
        from_you = _("{name} wins by robbing your Gang of {tile}.")
        from_other = _("{name} wins by robbing {owner}'s Gang of {tile}.")
    else:
        you = _("You win with {owner}'s {tile}.")
        from_you = _("{name} wins with your {tile}.")
        from_other = _("{name} wins with {owner}'s {tile}.")
    other = from_you if win.source == view.you else from_other
    return about(view, win.seat, you, other, owner=view.name(win.source), tile=named(win.tile))


def _scored(view: Viewpoint[Board], scored: ev.Scored) -> Line:
    ruleset = view.board.ruleset
    points = max(scored.gains, default=0)
    sentence = ngettext(
        "It counts {worth}, and brings {count} point.",
        "It counts {worth}, and brings {count} points.",
        points,
    )
    return filled(sentence, worth=amount(ruleset.total(scored.fan), ruleset.unit), count=points)


def _hu() -> Line:
    return emphatic(_("Hu!"))


def _call(meld: Meld) -> Line:
    return emphatic(set_call(meld))


def _sentences(first: Line, *others: Line) -> Line:
    """Whole sentences one after another, leaving out the empty ones."""
    return line(first, *(line(" ", other) for other in others if other))


def _then(first: Line, second: Line, ink: Tone = "text") -> Line:
    """Two items of a list, with the comma between them in this ink."""
    return filled(pgettext("list", "{first}, {next}"), ink, first=first, next=second)
