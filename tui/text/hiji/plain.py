"""HIJI in lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from parlour.core.game.protocols import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, COPIES, DECK, Card, in_order, is_wild
from parlour.core.hiji.legal import companions
from parlour.core.hiji.moves import Call, Challenge, Draw, Late, Pass, Play, Swap
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import unstyled
from parlour.tui.text.hiji import log
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import card_count, card_name, throw_name
from parlour.tui.text.hiji.inline import chip
from parlour.tui.text.plain import holds

_LABELS: dict[Move, str] = {
    Pass(): "Keep it, and pass",
    Call(): "Call HIJI",
    Late(): "Do not call, and draw 2 cards",
    Challenge(): "Challenge the Wild Draw Four",
}


class HijiVoice:
    narrate = staticmethod(log.narrate)
    has_claims = False

    def __init__(self) -> None:
        self.names = {chip(card).text: card_name(card) for card in DECK}
        self.notation = {
            throw_name(cards[0], len(cards)): " ".join(cards) for cards in _throws_of_one_kind()
        }
        self.help = (
            "The name of a card throws it: red 5, or Wild green.",
            "A move may be typed as in a record: play R5, play R5 R5, play W green, draw, pass or"
            " hiji. Other cards are written Yskip, Grev, B+2 and W+4.",
            "Where the table allows them: play R5 G5, challenge, cheat peek, cheat draw R5 and"
            " cheat win.",
            "With one card left you are asked to call HIJI. There is no clock on it here.",
        )

    def table(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        if board.is_match:
            yield f"Round {board.deals} of a match to {board.options.target}."
        order = (view.name(board.after(board.turn, step)) for step in range(board.seats))
        yield f"Order of play: {', '.join(order)}. The pile has {card_count(board.pile)}."
        for seat in range(board.seats):
            cards = None if seat == view.viewer else board.visible(seat)
            size = [card_count(board.sizes[seat])]
            yield holds(view, seat, size if cards is None else _names(cards))
        if not view.asked:
            yield _on_top(board)

    def hand(self, view: Viewpoint[Board]) -> Iterator[str]:
        cards = view.board.hand
        yield f"Your {card_count(len(cards))}: {', '.join(_names(cards))}."

    def question(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        board = view.board
        if board.calling:
            yield unstyled(words.call_it(view))
        elif board.drawn:
            yield f"The {card_name(board.drawn)} fits."
        else:
            others = [board.after(board.turn, step) for step in range(1, board.seats)]
            sizes = ", ".join(f"{view.name(seat)} {board.sizes[seat]}" for seat in others)
            yield f"{_on_top(board)} Cards left: {sizes}."
            for seat in others if board.peek else ():
                yield holds(view, seat, _names(board.visible(seat) or ()))
            yield from self.hand(view)
            yield words.SWAP_WITH_WHOM if board.swapping else unstyled(words.situation(view, legal))
            yield _wider_throw(board, legal)

    def label(self, view: Viewpoint[Board], move: Move) -> str:
        match move:
            case Play(cards, None):
                return f"Throw {throw_name(cards[0], len(cards))}"
            case Play(cards, colour):
                return f"Throw {throw_name(cards[0], len(cards))} for {colour}"
            case Draw():
                return f"Draw {card_count(view.board.owed)}" if view.board.owed else "Draw"
            case Swap(seat):
                return f"Swap with {view.name(seat)}, {card_count(view.board.sizes[seat])}"
        return _LABELS[move]

    def ways_to_say(self, view: Viewpoint[Board], move: Move) -> Iterator[str]:
        yield self.label(view, move)
        match move:
            case Play(cards, colour):
                name = throw_name(cards[0], len(cards))
                yield from (name, " ".join(cards), self.label(view, Play(cards)))
                if colour:
                    yield from (f"{name} {colour}", f"{name} for {colour}")
            case Swap(seat):
                yield from (view.name(seat), f"Swap with {view.name(seat)}")

    def every_move(self) -> Iterator[Move]:
        yield from (Draw(), *_LABELS)
        for cards in _throws_of_one_kind():
            yield from (Play(cards, c) for c in (COLOURS if is_wild(cards[0]) else [None]))

    def ending(self, view: Viewpoint[Board]) -> Iterator[str]:
        for seat, cards in enumerate(view.board.hands):
            if cards:
                yield holds(view, seat, _names(cards))

    def spell_out(self, advice: str) -> str:
        """The coach names cards in words already."""
        return advice


def _throws_of_one_kind() -> list[tuple[Card, ...]]:
    return [(card,) * count for card, copies in COPIES.items() for count in range(1, copies + 1)]


def _names(cards: Iterable[Card]) -> list[str]:
    return [throw_name(card, count) for card, count in Counter(in_order(cards)).items()]


def _on_top(board: Board) -> str:
    if is_wild(board.top):
        return unstyled(words.on_top(board))
    return f"On top: {card_name(board.top)}."


def _wider_throw(board: Board, legal: Sequence[Move]) -> str:
    """There can be thousands, so one stands for them all."""
    for move in legal:
        if isinstance(move, Play) and len(move.cards) == 1:
            first = move.cards[0]
            for second in companions(board, move.cards):
                if second != first:
                    return (
                        f"Different cards can go together. For {card_name(first)} and then"
                        f" {card_name(second)}, type: {Play((first, second), move.colour)}"
                    )
    return ""
