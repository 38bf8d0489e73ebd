"""Which of the viewer's tiles the chosen aim keeps."""

from collections import Counter

from parlour.core.mahjong.moves import Pass
from parlour.tui.mahjong.counsel import Counsel
from parlour.tui.mahjong.hand import Held
from parlour.tui.table.hand import first_copies


def with_counsel(hand: Held, counsel: Counsel | None) -> Held:
    """The hand with the coach's counsel, and marked for the aim that is chosen there."""
    if not (counsel and counsel.thought and (aim := counsel.aim)):
        return hand._replace(counsel=counsel)
    from parlour.tui.text.mahjong.coach_panel import kept_for  # Late, to spare the first frame.

    board = counsel.thought.board
    # A set that the move would declare is still in the hand, but for the tile on offer.
    used = Counter(tile for part in aim.parts for tile in part.tiles) - Counter(aim.missing)
    used -= Counter(tile for meld in board.melds[hand.seat] for tile in meld.tiles)
    if board.offer and counsel.thought.options[counsel.choice.move].judged.move != Pass():
        used -= Counter([board.offer.tile])
    kept = first_copies(hand.tiles, list(used.elements()))
    return hand._replace(counsel=counsel, kept=kept, kept_for=kept_for(aim, board.ruleset.unit))
