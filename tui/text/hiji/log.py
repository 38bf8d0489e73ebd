"""HIJI's log."""

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import is_wild
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, ngettext, npgettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.hiji.cards import card_count
from parlour.tui.text.hiji.inline import chip, chips, colour_word, named
from parlour.tui.text.log import Narration, about, match_result


def narrate(view: Viewpoint[Board], place: int) -> Narration | None:
    """The entry at this place of the log in words, if it is worth a sentence."""
    entry = view.entries[place]
    match event := entry.event:
        case ev.Threw():
            return _threw(view, event)
        case ev.Drew():
            return _drew(view, event)
        case ev.Dealt() if view.board.is_match:
            text = _("Round {number} turns up {card}.")
            return Narration(filled(text, number=entry.deals, card=named(event.top)))
        case ev.Dealt():
            return Narration(filled(_("The deal turns up {card}."), card=named(event.top)))
        case ev.Reshuffled():
            return Narration(line(_("The discards are shuffled into a new pile.")))
        case ev.Reversed():
            return Narration(line(_("Play changes direction.")))
        case ev.Skipped(seat):
            sentence = about(view, seat, _("You are skipped."), _("{name} is skipped."))
            note = line(pgettext("last move", "skipped"), ink="soft")
            return Narration(sentence, seat, note, chosen=False)
        case ev.Challenged():
            return _challenged(view, event)
        case ev.Exchanged(source=None):
            return Narration(line(_("Every hand moves on.")))
        case ev.Exchanged(seat, int(source)):
            return _swapped(view, seat, source)
        case ev.Called(seat, in_time=True):
            return Narration(_called(view, seat, entry.seconds))
        case ev.Peeked(seat):
            you = _("You cheat: a look at every hand.")
            return Narration(about(view, seat, you, _("{name} cheats: a look at every hand.")))
        case ev.Planted(seat, card):
            you = _("You cheat: {card} tops the pile.")
            other = _("{name} cheats: {card} tops the pile.")
            planted = named(card) if card else _("a chosen card")
            return Narration(about(view, seat, you, other, card=planted))
        case ev.Won():
            return Narration(_won(view, event))
        case ev.Scored(gains):
            wins = (won.seat for won in view.events_before(place) if isinstance(won, ev.Won))
            return Narration(_scored(view, next(wins, 0), max(gains, default=0)))
        case ev.Finished(seat):
            return Narration(match_result(view, seat))
    return None


def _threw(view: Viewpoint[Board], event: ev.Threw) -> Narration:
    card = event.cards[-1]
    count = len(event.cards)
    you, other = _("You throw {cards}."), _("{name} throws {cards}.")
    thrown = [named(card)._replace(text=chip(card).text)]  # the short name, with no paper
    if len(set(event.cards)) > 1:
        cards = _each_of(event.cards)
        note = pgettext("last move", "threw {count}, {card}")
    else:
        cards = [named(card, count)]
        note = pgettext("last move", "threw {card}")
        if count > 1:
            thrown.append(Span(f"×{count}", "soft"))
        if is_wild(card):
            you = _("You throw {cards} for {colour}.")
            other = _("{name} throws {cards} for {colour}.")
    sentence = about(view, event.seat, you, other, cards=cards, colour=colour_word(event.colour))
    last_did = filled(note, "soft", count=count, card=thrown)
    return Narration(sentence, event.seat, last_did, last_pieces=thrown)


def _each_of(cards: ev.Cards) -> Line:
    """Several cards, counted and then shown, each on its colour."""
    text = ngettext("{count} card: {cards}", "{count} cards: {cards}", len(cards))
    return filled(text, count=len(cards), cards=chips(cards))


def _drew(view: Viewpoint[Board], event: ev.Drew) -> Narration:
    if event.count == 1:
        cards: Line = line(named(event.cards[0]) if event.cards else _("a card"))
    else:
        cards = _each_of(event.cards) if event.cards else line(card_count(event.count))
    if event.reason == "late":
        note = pgettext("last move", "late: +{count}")
    elif event.reason == "false":
        note = pgettext("last move", "false: +{count}")
    else:
        note = npgettext("last move", "drew {count}", "drew {count}", event.count)
    you, other = _draws(event.reason) if event.count else _draws_nothing(event.reason)
    sentence = about(view, event.seat, you, other, cards=cards)
    chosen = event.reason in ("turn", "debt", "false")
    return Narration(sentence, event.seat, line(note.format(count=event.count), ink="soft"), chosen)


def _draws(reason: ev.DrawReason) -> tuple[str, str]:
    """The sentence for a draw, about the reader and about another."""
    if reason == "late":
        return (
            _("You call too late, and draw {cards}."),
            _("{name} calls too late, and draws {cards}."),
        )
    if reason == "false":
        return (
            _("You call HIJI falsely, and draw {cards}."),
            _("{name} calls HIJI falsely, and draws {cards}."),
        )
    return _("You draw {cards}."), _("{name} draws {cards}.")


def _draws_nothing(reason: ev.DrawReason) -> tuple[str, str]:
    """The sentence for a draw from an empty pile, about the reader and about another."""
    if reason == "late":
        return (
            _("You call too late, and draw nothing: no card is left."),
            _("{name} calls too late, and draws nothing: no card is left."),
        )
    if reason == "false":
        return (
            _("You call HIJI falsely, and draw nothing: no card is left."),
            _("{name} calls HIJI falsely, and draws nothing: no card is left."),
        )
    return _("You draw nothing: no card is left."), _("{name} draws nothing: no card is left.")


def _challenged(view: Viewpoint[Board], event: ev.Challenged) -> Narration:
    if event.source == view.you:
        other = _("{name} challenges your card.")
    else:
        other = _("{name} challenges {thrower}'s card.")
    you = _("You challenge {thrower}'s card.")
    challenge = about(view, event.seat, you, other, thrower=view.name(event.source))
    outcome = _("It was a bluff!") if event.caught else _("It was no bluff.")
    note = line(pgettext("last move", "challenged"), ink="soft")
    return Narration(line(challenge, " ", outcome), event.seat, note)


def _swapped(view: Viewpoint[Board], seat: int, source: int) -> Narration:
    if source == view.you:
        other = _("{name} takes your hand in a swap.")
    else:
        other = _("{name} takes {owner}'s hand in a swap.")
    you = _("You take {owner}'s hand in a swap.")
    sentence = about(view, seat, you, other, owner=view.name(source))
    note = line(pgettext("last move", "swapped"), ink="soft")
    return Narration(sentence, seat, note, chosen=False)


def _called(view: Viewpoint[Board], seat: int, seconds: float | None) -> Line:
    call = Span(pgettext("call", "HIJI"), "gold", bold=True)
    if seconds is None:
        return about(view, seat, _("You call {call}!"), _("{name} calls {call}!"), call=call)
    you, other = _("You call {call} in {seconds} s!"), _("{name} calls {call} in {seconds} s!")
    return about(view, seat, you, other, call=call, seconds=f"{seconds:.1f}")


def _won(view: Viewpoint[Board], event: ev.Won) -> Line:
    if view.board.is_match and event.by_cheat:
        you, other = _("You win the round by cheating!"), _("{name} wins the round by cheating!")
    elif view.board.is_match:
        you, other = _("You win the round!"), _("{name} wins the round!")
    elif event.by_cheat:
        you, other = _("You win by cheating!"), _("{name} wins by cheating!")
    else:
        you, other = _("You win!"), _("{name} wins!")
    return about(view, event.seat, you, other, "gold")


def _scored(view: Viewpoint[Board], seat: int, count: int) -> Line:
    you = ngettext("You score {count} point.", "You score {count} points.", count)
    other = ngettext("{name} scores {count} point.", "{name} scores {count} points.", count)
    return about(view, seat, you, other, count=count)
