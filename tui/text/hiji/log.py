"""HIJI in words."""

from collections.abc import Sequence

from parlour.core.hiji import events as ev
from parlour.core.hiji.cards import Card, Colour, colour_of, is_wild
from parlour.tui.hiji.art import SHADES, chip
from parlour.tui.paint.text import Line, Span, counted, emphatic, line
from parlour.tui.table.story import Story, Telling
from parlour.tui.text.hiji.cards import throw_name


def named(card: Card, count: int = 1) -> Span:
    return Span(throw_name(card, count), SHADES[colour_of(card)].text, bold=True)


def colour_word(colour: Colour) -> Span:
    return Span(colour, SHADES[colour].text, bold=True)


def narrate(story: Story, event: ev.Event, seconds: float | None) -> Telling | None:
    match event:
        case ev.Dealt():
            deal = f"Round {story.board.deals + 1}" if story.is_match else "The deal"
            return Telling(line(f"{deal} turns up ", named(event.top), "."))
        case ev.Challenged():
            verdict = "It was a bluff!" if event.caught else "It was no bluff."
            who = f"{story.does(event.seat, 'challenge')} {story.whose(event.source)} card."
            return Telling(line(f"{who} {verdict}"), event.seat, _deed("challenged"))
        case ev.Exchanged(source=None):
            return Telling(line("Every hand moves on."))
        case ev.Exchanged(source=int(other)):
            sentence = line(
                f"{story.does(event.seat, 'take')} {story.whose(other)} hand in a swap."
            )
            return Telling(sentence, event.seat, _deed("swapped"), chosen=False)
        case ev.Scored():
            scorer = story.does(story.board.hand_winner or 0, "score")
            return Telling(line(f"{scorer} {counted(max(event.gains, default=0), 'point')}."))
        case ev.Finished():
            return Telling(emphatic(f"{story.does(event.seat, 'win')} the match!"))
        case ev.Threw():
            return _threw(story, event)
        case ev.Drew():
            return _drew(story, event)
        case ev.Reshuffled():
            return Telling(line("The discards are shuffled into a new pile."))
        case ev.Skipped():
            sentence = line(f"{story.does(event.seat, 'are')} skipped.")
            return Telling(sentence, event.seat, _deed("skipped"), chosen=False)
        case ev.Reversed():
            return Telling(line("Play changes direction."))
        case ev.Called() if event.in_time:
            speed = "" if seconds is None else f" in {seconds:.1f} s"
            call = Span("HIJI", "gold", bold=True)
            return Telling(line(f"{story.does(event.seat, 'call')} ", call, f"{speed}!"))
        case ev.Peeked():
            return Telling(line(f"{story.does(event.seat, 'cheat')}: a look at every hand."))
        case ev.Planted():
            card = named(event.card) if event.card else "a chosen card"
            return Telling(line(f"{story.does(event.seat, 'cheat')}: ", card, " tops the pile."))
        case ev.Won():
            what = " the round" if story.is_match else ""
            how = " by cheating" if event.by_cheat else ""
            return Telling(emphatic(f"{story.does(event.seat, 'win')}{what}{how}!"))
    return None


def _deed(*parts: str | Span | Line) -> Line:
    return line(*parts, ink="soft")


def _threw(story: Story, event: ev.Threw) -> Telling:
    card, count = event.cards[-1], len(event.cards)
    if len(set(event.cards)) > 1:
        sentence = line(
            f"{story.does(event.seat, 'throw')} {count} cards", _shown(event.cards), "."
        )
        return Telling(sentence, event.seat, _deed(f"threw {count}, ", chip(card)))
    colour = line(" for ", colour_word(event.colour)) if is_wild(card) else ()
    sentence = line(f"{story.does(event.seat, 'throw')} ", named(card, count), colour, ".")
    deed = _deed("threw ", chip(card), f"×{count}" if count > 1 else "")
    return Telling(sentence, event.seat, deed)


def _drew(story: Story, event: ev.Drew) -> Telling:
    seat = event.seat
    if not event.count:
        what = line("nothing: no card is left")
    elif event.count == 1:
        what = line(named(event.cards[0]) if event.cards else "a card")
    else:
        what = line(counted(event.count, "card"), _shown(event.cards or ()))
    if event.reason == "late":
        sentence = line(
            f"{story.does(seat, 'call')} too late, and {story.verb(seat, 'draw')} ", what, "."
        )
        return Telling(sentence, seat, _deed(f"late: +{event.count}"), chosen=False)
    if event.reason == "false":
        who = f"{story.does(seat, 'call')} HIJI falsely, and {story.verb(seat, 'draw')} "
        return Telling(line(who, what, "."), seat, _deed(f"false: +{event.count}"))
    sentence = line(f"{story.does(seat, 'draw')} ", what, ".")
    return Telling(
        sentence, seat, _deed(f"drew {event.count}"), chosen=event.reason in ("turn", "debt")
    )


def _shown(cards: Sequence[Card]) -> Line:
    return line(":", *(line(" ", chip(card)) for card in cards)) if cards else ()
