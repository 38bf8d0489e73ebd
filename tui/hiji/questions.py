"""What a HIJI table asks at each point of a turn, and which actions it offers in answer."""

from functools import partial
from typing import TYPE_CHECKING

from parlour.core.game.protocols import Move
from parlour.core.hiji.cards import Colour
from parlour.core.hiji.legal import companions
from parlour.core.hiji.moves import Call, Challenge, Draw, Pass, Swap
from parlour.tui.hiji.hand import CardHand
from parlour.tui.language import (
    _,
    lazy_pgettext,
    pgettext,
)
from parlour.tui.paint.text import filled, line, shortened
from parlour.tui.table.prompt import Ask
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import card_count, colour_title, throw_name
from parlour.tui.text.hiji.inline import chips, named
from parlour.tui.widgets.actions import (
    CONFIRM,
    Action,
    offer,
    offers,
)

if TYPE_CHECKING:
    from parlour.tui.hiji.controls import HijiControls

_MOST_NAMED = 4  # of the cards in a throw. The hand numbers them all
_PLAY_EVERY_COPY = {
    2: lazy_pgettext("button", "Play both"),
    3: lazy_pgettext("button", "Play all three"),
    4: lazy_pgettext("button", "Play all four"),
}


def turn_question(controls: "HijiControls") -> Ask:
    """The question for the person who is looking, while the round goes on."""
    if not controls.legal:
        draw = offer(controls.draw, button="")  # for the session to say that it is not yet time
        return Ask(controls.waiting(), [*_hand_keys(controls), draw, draw._replace(key="enter")])
    if Call() in controls.legal:
        call = offer(controls.call, button=pgettext("button", "HIJI!"))
        return Ask(words.call_it(controls.view), [call, Action("enter", call.do)], lit=0)
    if controls.board.swapping:
        return _ask_swap(controls)
    if controls.selection.naming:
        return _ask_colour(controls, controls.selection.naming)
    return _ask_gathered(controls) if controls.selection.basket else _ask_move(controls)


def _hand_keys(controls: "HijiControls") -> list[Action]:
    """The keys that work at every question: those of the cursor, and the call."""
    board = controls.board
    may_miscall = controls.legal and board.options.false_call and not board.miscalled
    call = offer(controls.call) if may_miscall else offer(controls.call, label="")
    keys = [*offers(controls.select), call]
    if controls.game_view.query_one(CardHand).is_crowded(len(controls.selection.cards)):
        keys += offers(controls.select_colour)
    if not board.options.cheat:
        keys.append(Action("c", controls.refuse_cheat))
    if board.peek and not controls.all_hands:
        keys.append(offer(controls.switch_all_hands))
    return keys


def _ask_move(controls: "HijiControls") -> Ask:
    """The ordinary turn: throw the selected card, or draw."""
    selection = controls.selection
    copies = controls.copies
    draw, keep = offer(controls.draw), offer(controls.keep)
    cardless: dict[Move, Action] = {
        Draw(): draw,
        Pass(): keep,
        Challenge(): offer(controls.challenge),
    }
    others = [button for move, button in cardless.items() if move in controls.offered]
    if controls.board.options.cheat:
        others.append(offer(controls.open_cheat_menu))
    text = words.situation(controls.view, controls.legal, brief=controls.app.on_a_phone)
    if selection.advised:
        advised = cardless[selection.advised]
        enter = Action("enter", advised.do, str(CONFIRM))
        return Ask(text, [*others, *_hand_keys(controls), enter], lit=others.index(advised))

    # With nothing to throw, Enter draws. Otherwise it is told why the card does not fit.
    stuck = not controls.playable
    enter = Action("enter", draw.do, pgettext("key", "draw")) if stuck else offer(controls.throw)
    if copies:
        cards = throw_name(selection.card, selection.count)
        enter = enter._replace(button=pgettext("button", "Play {cards}").format(cards=cards))
    actions = [*_hand_keys(controls), enter, *_wider_throws(controls), *others]
    actions += draw._replace(button=""), keep._replace(button="")
    if controls.is_playable_wild:
        actions += offers(controls.throw_wild)
    if selection.pinned:
        actions.append(Action("escape", selection.release, pgettext("key", "back")))
    return Ask(text, actions, lit=0 if copies or stuck else None)


def _wider_throws(controls: "HijiControls") -> list[Action]:
    """The ways to throw more than the selected card."""
    copies = controls.copies
    counts = {int(each.key): each for each in offers(controls.throw_copies)}
    actions = [each for count, each in counts.items() if count <= copies]
    if controls.can_widen:
        actions.append(offer(controls.add_or_take_out, button=pgettext("button", "Add more")))
    elif copies > controls.selection.count:
        actions.append(counts[copies]._replace(button=str(_PLAY_EVERY_COPY[copies])))
    if copies > 1:
        actions.append(offer(controls.one_more))
    if controls.can_widen:
        actions += offer(controls.add_all), Action("space", controls.add_or_take_out)
    return [*actions, *_refused_throws(controls, copies)]


def _refused_throws(controls: "HijiControls", size: int) -> list[Action]:
    """The keys that ask for more than a throw of this size. They follow those that work."""
    counts = dict.fromkeys(("a", "m", "space"), size + 1) | {str(n): n for n in range(2, 10)}
    return [Action(key, partial(controls.refuse_wider, count)) for key, count in counts.items()]


def _ask_gathered(controls: "HijiControls") -> Ask:
    """The question while different cards are being gathered for one throw."""
    selection = controls.selection
    play = pgettext("button", "Play {cards}").format(cards=card_count(len(selection.basket)))
    actions = [offer(controls.throw, label="", button=play)]
    if selection.cursor in selection.basket:
        actions.append(offer(controls.add_or_take_out, button=pgettext("button", "Take out")))
    elif selection.card in controls.playable:
        add = pgettext("button", "Add {card}").format(card=throw_name(selection.card))
        actions.append(offer(controls.add_or_take_out, button=add))
    if rest := companions(controls.board, selection.gathered):
        add = pgettext("button", "Add all") if len(rest) > 1 else pgettext("button", "Add the last")
        actions.append(offer(controls.add_all, button=add))
    actions += _hand_keys(controls)
    actions += (Action(key, partial(controls.toggle, selection.cursor)) for key in ("space", "a"))
    actions += _refused_throws(controls, len(selection.basket))
    actions.append(Action("escape", selection.release, pgettext("key", "take them back")))
    earlier = "… " * (len(selection.basket) > _MOST_NAMED)
    cards = line(earlier, chips(selection.gathered[-_MOST_NAMED:]))
    text = filled(_("Your throw: {cards}"), bold=True, cards=cards)
    return Ask(text, actions, lit=0, stacked=True)


def _ask_colour(controls: "HijiControls", lit: Colour) -> Ask:
    """The question of which colour a wild names."""
    selection = controls.selection
    name = Action(
        "enter", partial(controls.throw_wild, lit), str(CONFIRM), button=colour_title(lit)
    )
    actions = [*offers(controls.step_among_colours), name, *offers(controls.throw_wild)]
    if controls.copies > 1:
        is_all = selection.count >= controls.copies
        more = pgettext("button", "Just one") if is_all else pgettext("button", "One more")
        actions.append(offer(controls.one_more, label="", button=more))
    actions.append(Action("escape", selection.release, pgettext("key", "take it back")))
    text = filled(_("Colour for {cards}?"), bold=True, cards=named(selection.card, selection.count))
    return Ask(text, actions, lit=0)


def _ask_swap(controls: "HijiControls") -> Ask:
    """The question of whose hand to take, after a 7."""
    swaps = [move for move in controls.legal if isinstance(move, Swap)]
    room = 77 // len(swaps) - 10  # for each name, so that the buttons fit 80 columns
    buttons = []
    for number, swap in enumerate(swaps, 1):
        label = (
            f"{shortened(controls.view.name(swap.seat), room)} ({controls.board.sizes[swap.seat]})"
        )
        buttons.append(Action(str(number), partial(controls.submit, swap), button=label))
    return Ask(line(str(words.SWAP_WITH_WHOM), bold=True), buttons, choosing=True)
