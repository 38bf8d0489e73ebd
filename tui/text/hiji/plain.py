"""HIJI in lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame, Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, COPIES, DECK, Card, in_order, is_wild
from parlour.core.hiji.legal import companions
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Pass, Play, Swap
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import (
    Lazy,
    _,
    lazy_pgettext,
    ngettext,
    pgettext,
    spoken,
)
from parlour.tui.paint.text import unstyled
from parlour.tui.text.hiji import log
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import card_count, card_name, colour_name, throw_name
from parlour.tui.text.hiji.inline import chip
from parlour.tui.text.phrases import worded
from parlour.tui.text.plain import holds
from parlour.tui.text.words import all_of, joined, one_of

_LABELS: dict[Move, Lazy] = {
    Pass(): lazy_pgettext("move", "Keep it, and pass"),
    Call(): lazy_pgettext("move", "Call HIJI"),
    Late(): lazy_pgettext("move", "Do not call, and draw 2 cards"),
    Challenge(): lazy_pgettext("move", "Challenge the Wild Draw Four"),
}


class HijiVoice:
    """What `--plain` says at a HIJI table, and the words that it takes for a move."""

    narrate = staticmethod(log.narrate)
    has_claims = False

    @property
    def names(self) -> Mapping[str, str]:
        return _names_by_chip(spoken())

    @property
    def notation(self) -> Mapping[str, str]:
        throws = _throws_of_one_kind()
        cards = {throw_name(cards[0], len(cards)): " ".join(cards) for cards in throws}
        return cards | {colour_name(colour): colour for colour in COLOURS}

    @property
    def help(self) -> Sequence[str]:
        by_name = _("The name of a card throws it: {card}, or {wild} {colour}.")
        as_recorded = _(
            "A move may be typed as in a record: {moves}. Other cards are written {cards}."
        )
        moves = "play R5", "play R5 R5", "play W green", "draw", "pass", "hiji"
        rarer = "play R5 G5", "challenge", "cheat peek", "cheat draw R5", "cheat win"
        return (
            by_name.format(card=card_name("R5"), wild=card_name("W"), colour=colour_name("green")),
            as_recorded.format(moves=one_of(moves), cards=all_of(["Yskip", "Grev", "B+2", "W+4"])),
            _("Where the table allows them: {moves}.").format(moves=all_of(rarer)),
            _("With one card left you are asked to call HIJI. There is no clock on it here."),
        )

    def table(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        if board.is_match:
            match = _("Round {number} of a match to {target}.")
            yield match.format(number=board.deals, target=board.options.target)
        order = joined(view.name(board.after(board.turn, step)) for step in range(board.seats))
        text = _("Order of play: {names}. The pile has {cards}.")
        yield text.format(names=order, cards=card_count(board.pile))
        for seat in range(board.seats):
            cards = None if seat == view.viewer else board.visible(seat)
            size = [card_count(board.sizes[seat])]
            yield holds(view, seat, size if cards is None else _names(cards))
        if not view.asked:
            yield _on_top(board)

    def hand(self, view: Viewpoint[Board]) -> Iterator[str]:
        cards = view.board.hand
        text = ngettext("Your {count} card: {cards}.", "Your {count} cards: {cards}.", len(cards))
        yield text.format(count=len(cards), cards=joined(_names(cards)))

    def question(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        board = view.board
        if board.calling:
            yield unstyled(words.call_it(view))
        elif board.drawn:
            yield _("The {card} fits.").format(card=card_name(board.drawn))
        else:
            others = [board.after(board.turn, step) for step in range(1, board.seats)]
            sizes = joined(f"{view.name(seat)} {board.sizes[seat]}" for seat in others)
            yield " ".join([_on_top(board), _("Cards left: {sizes}.").format(sizes=sizes)])
            for seat in others if board.peek else ():
                yield holds(view, seat, _names(board.visible(seat) or ()))
            yield from self.hand(view)
            if board.swapping:
                yield str(words.SWAP_WITH_WHOM)
            else:
                yield unstyled(words.situation(view, legal))
            yield _wider_throw(board, legal)

    def label(self, view: Viewpoint[Board], move: Move) -> str:
        match move:
            case Play(cards, colour):
                name = throw_name(cards[0], len(cards))
                if not colour:
                    return _("Throw {cards}").format(cards=name)
                text = _("Throw {cards} for {colour}")
                return text.format(cards=name, colour=colour_name(colour))
            case Draw() if view.board.owed:
                return pgettext("move", "Draw {cards}").format(cards=card_count(view.board.owed))
            case Draw():
                return pgettext("move", "Draw")
            case Swap(seat):
                size = card_count(view.board.sizes[seat])
                return _("Swap with {player}, {cards}").format(player=view.name(seat), cards=size)
        return str(_LABELS[move])

    def ways_to_say(self, view: Viewpoint[Board], move: Move) -> Iterator[str]:
        yield self.label(view, move)
        match move:
            case Play(cards, colour):
                name = throw_name(cards[0], len(cards))
                yield from (name, " ".join(cards), self.label(view, Play(cards)))
                if colour:
                    yield f"{name} {colour_name(colour)}"
                    typed = pgettext("typed move", "{cards} for {colour}")
                    yield typed.format(cards=name, colour=colour_name(colour))
            case Swap(seat):
                yield from (view.name(seat), _("Swap with {player}").format(player=view.name(seat)))

    def every_move(self) -> Iterator[Move]:
        yield from (Draw(), *_LABELS)
        for cards in _throws_of_one_kind():
            yield from (Play(cards, c) for c in (COLOURS if is_wild(cards[0]) else [None]))

    def ending(self, view: Viewpoint[Board]) -> Iterator[str]:
        for seat, cards in enumerate(view.board.hands):
            if cards:
                yield holds(view, seat, _names(cards))

    def debrief(self, game: AnyGame, views: Sequence[Viewpoint[Board]]) -> Iterator[str]:
        return iter(())

    def aloud(self, view: Viewpoint[Board], phrase: Phrase) -> str:
        """The phrase's usual sentence, since the coach names cards in words already."""
        return worded(phrase)

    def more_on_tip(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        return iter(())


@lru_cache(maxsize=1)
def _names_by_chip(language: object) -> Mapping[str, str]:
    """The name of each card, by its chip. It is read for every sentence, and so is kept."""
    return {chip(card).text: card_name(card) for card in DECK}


def _throws_of_one_kind() -> list[tuple[Card, ...]]:
    return [(card,) * count for card, copies in COPIES.items() for count in range(1, copies + 1)]


def _names(cards: Iterable[Card]) -> list[str]:
    return [throw_name(card, count) for card, count in Counter(in_order(cards)).items()]


def _on_top(board: Board) -> str:
    if is_wild(board.top):
        return unstyled(words.on_top(board))
    return _("On top: {card}.").format(card=card_name(board.top))


def _wider_throw(board: Board, legal: Sequence[Move]) -> str:
    """How to type a throw of different cards. One example stands for what may be thousands."""
    for move in legal:
        if isinstance(move, Play) and len(move.cards) == 1:
            first = move.cards[0]
            for second in companions(board, move.cards):
                if second != first:
                    text = _(
                        "Different cards can go together."
                        " For {first} and then {second}, type: {move}"
                    )
                    throw = Play((first, second), move.colour)
                    return text.format(first=card_name(first), second=card_name(second), move=throw)
    return ""
