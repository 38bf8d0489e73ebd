"""HIJI's log."""

from functools import partial

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import is_wild
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.hiji.inline import chip, chips, colour_word, named
from parlour.tui.text.log import Narration, about, match_result, whose
from parlour.tui.text.words import counted

_note = partial(line, ink="soft")


def narrate(view: Viewpoint[Board], place: int) -> Narration | None:
    entry = view.entries[place]
    match event := entry.event:
        case ev.Threw():
            return _threw(view, event)
        case ev.Drew():
            return _drew(view, event)
        case ev.Dealt() if view.board.is_match:
            sentence = filled("Round {n} turns up {card}.", n=entry.deals, card=named(event.top))
            return Narration(sentence)
        case ev.Dealt():
            return Narration(filled("The deal turns up {card}.", card=named(event.top)))
        case ev.Reshuffled():
            return Narration(line("The discards are shuffled into a new pile."))
        case ev.Reversed():
            return Narration(line("Play changes direction."))
        case ev.Skipped(seat):
            sentence = about(view, seat, "You are skipped.", "{name} is skipped.")
            return Narration(sentence, seat, _note("skipped"), chosen=False)
        case ev.Challenged(seat, source, caught):
            you, other = "You challenge {whose} card.", "{name} challenges {whose} card."
            sentence = about(view, seat, you, other, whose=whose(view, source))
            verdict = " It was a bluff!" if caught else " It was no bluff."
            return Narration(line(sentence, verdict), seat, _note("challenged"))
        case ev.Exchanged(source=None):
            return Narration(line("Every hand moves on."))
        case ev.Exchanged(seat, int(source)):
            you, other = "You take {whose} hand in a swap.", "{name} takes {whose} hand in a swap."
            sentence = about(view, seat, you, other, whose=whose(view, source))
            return Narration(sentence, seat, _note("swapped"), chosen=False)
        case ev.Called(seat, in_time=True):
            return Narration(_called(view, seat, entry.seconds))
        case ev.Peeked(seat):
            you, other = "You cheat: a look at every hand.", "{name} cheats: a look at every hand."
            return Narration(about(view, seat, you, other))
        case ev.Planted(seat, card):
            you, other = "You cheat: {card} tops the pile.", "{name} cheats: {card} tops the pile."
            planted = named(card) if card else "a chosen card"
            return Narration(about(view, seat, you, other, card=planted))
        case ev.Won():
            return Narration(_won(view, event))
        case ev.Scored(gains):
            wins = (won.seat for won in view.events_before(place) if isinstance(won, ev.Won))
            you, other = "You score {points}.", "{name} scores {points}."
            points = counted(max(gains, default=0), "point", "points")
            return Narration(about(view, next(wins, 0), you, other, points=points))
        case ev.Finished(seat):
            return Narration(match_result(view, seat))
    return None


def _threw(view: Viewpoint[Board], event: ev.Threw) -> Narration:
    card = event.cards[-1]
    count = len(event.cards)
    you, other = "You throw {cards}.", "{name} throws {cards}."
    if len(set(event.cards)) > 1:
        cards = line(f"{count} cards: ", chips(event.cards))
        note = _note(f"threw {count}, ", chip(card))
    else:
        cards = [named(card, count)]
        note = _note("threw ", chip(card), f"×{count}" if count > 1 else "")
        if is_wild(card):
            you, other = "You throw {cards} for {colour}.", "{name} throws {cards} for {colour}."
    sentence = about(view, event.seat, you, other, cards=cards, colour=colour_word(event.colour))
    return Narration(sentence, event.seat, note)


def _drew(view: Viewpoint[Board], event: ev.Drew) -> Narration:
    if not event.count:
        cards = line("nothing: no card is left")
    elif event.count == 1:
        cards = line(named(event.cards[0]) if event.cards else "a card")
    elif event.cards:
        cards = line(f"{event.count} cards: ", chips(event.cards))
    else:
        cards = line(f"{event.count} cards")
    if event.reason == "late":
        you = "You call too late, and draw {cards}."
        other = "{name} calls too late, and draws {cards}."
        note = f"late: +{event.count}"
    elif event.reason == "false":
        you = "You call HIJI falsely, and draw {cards}."
        other = "{name} calls HIJI falsely, and draws {cards}."
        note = f"false: +{event.count}"
    else:
        you, other = "You draw {cards}.", "{name} draws {cards}."
        note = f"drew {event.count}"
    chosen = event.reason in ("turn", "debt", "false")
    return Narration(
        about(view, event.seat, you, other, cards=cards), event.seat, _note(note), chosen
    )


def _called(view: Viewpoint[Board], seat: int, seconds: float | None) -> Line:
    call = Span("HIJI", "gold", bold=True)
    if seconds is None:
        return about(view, seat, "You call {call}!", "{name} calls {call}!", call=call)
    you, other = "You call {call} in {time} s!", "{name} calls {call} in {time} s!"
    return about(view, seat, you, other, call=call, time=f"{seconds:.1f}")


def _won(view: Viewpoint[Board], event: ev.Won) -> Line:
    if view.board.is_match and event.by_cheat:
        you, other = "You win the round by cheating!", "{name} wins the round by cheating!"
    elif view.board.is_match:
        you, other = "You win the round!", "{name} wins the round!"
    elif event.by_cheat:
        you, other = "You win by cheating!", "{name} wins by cheating!"
    else:
        you, other = "You win!", "{name} wins!"
    return about(view, event.seat, you, other, "gold")
