"""What each term of a move is worth, as a chance of winning."""

# Set by hand: what is certain, and what only a table's rules bring up.
FIXED: dict[str, float] = {
    "win": 9,
    "run": 1,  # the rest of the hand goes before anyone else moves
    "likely run": 0.25,  # the same, unless the debt is passed back
    "late": -0.2,
    "more debt": -0.03,  # for each card owed beyond two
    "long draw": -0.06,  # under draw_to_match
    "wider": 0.05,  # for each further kind of card in the throw
    "bluff": -0.08,  # a Wild Draw Four that a challenge would catch
    "challenge": 0.03,  # for each card that it saves
    "swap": 0.04,  # for each card fewer
    "exchange": 0.5,  # how much smaller the hand is that a 7 or a 0 brings
}

# With two players and with more, as `python -m benchmarks.tune_hiji` prints them.
_TUNED: dict[str, tuple[float, float]] = {
    "draw": (-0.08, -0.06),
    "pass": (-0.05, -0.04),
    "debt": (-0.12, -0.08),
    "twin": (0.02, 0.02),  # for each second copy thrown
    "split": (0, 0),  # a copy stays behind
    # A card spent: at all, the more as the hand empties, and as the next player's does.
    "wild": (-0.06, -0.05),
    "wild late": (0, 0),
    "wild press": (0, 0),
    "four": (-0.06, -0.05),
    "four late": (0, 0),
    "four press": (0.03, 0.03),
    "two": (0, 0),
    "two late": (0, 0),
    "two press": (0.02, 0.02),
    "skip": (0, 0),
    "skip late": (0, 0),
    "skip press": (0, 0),
    "reverse": (0, 0),
    "reverse late": (0, 0),
    "reverse press": (0, 0),
    "comes back": (0, 0),  # the chance of a Draw Two in reply, with none left to answer it
    # The hand that is left.
    "length": (0.03, 0.02),  # its share in the colour in play
    "in colour": (0, 0),
    "spread": (0.005, 0.005),  # how many colours it has
    "links": (0, 0),  # faces that it has in two colours
    "plenty": (0, 0),  # how common its colours are among the unseen cards
    "last wild": (0.05, 0.05),  # it has a wild to end with
    "turns": (0.05, 0),  # one over the turns that it needs
    "ready": (0, 0),  # the chance that it can follow next time without a wild
    "ready late": (0.05, 0.03),
    # Who throws next.
    "again": (0.02, 0),  # the thrower, who can follow
    "idle": (-0.01, 0),  # the thrower, who cannot without a wild
    "stuck": (0.04, 0),  # the chance that another player cannot follow
    "lets in": (-0.03, -0.02),  # the chance that they can, over the size of their hand
    "lets out": (-0.1, -0.05),  # the chance that they can with their last card
    "scarce": (0, 0),  # the share of the unseen cards that have the colour in play
    "leader": (0, 0),  # one over the size of their hand
}
DUEL = {name: pair[0] for name, pair in _TUNED.items()}
CROWD = {name: pair[1] for name, pair in _TUNED.items()}
