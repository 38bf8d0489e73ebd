"""What each term of a move is worth, as a chance of winning."""

# Set by hand: what is certain, and what only a table's rules bring up.
FIXED: dict[str, float] = {
    "win": 9,
    "run": 1,  # the rest of the hand goes before anyone else moves
    "likely run": 0.25,  # the same, unless the debt is passed back
    "late": -0.2,
    "more debt": -0.03,  # for each card owed beyond two
    # Two players who both save their cards would otherwise never finish.
    "hoard": -0.02,  # for each card beyond a full hand, when drawing or passing
    "stall": -1,  # there is nothing left to draw
    "long draw": -0.06,  # under draw_to_match
    "wider": 0.05,  # for each further kind of card in the throw
    "bluff": -0.08,  # a Wild Draw Four that a challenge would catch
    "challenge": 0.03,  # for each card that it saves
    "swap": 0.04,  # for each card fewer
    "exchange": 0.5,  # how much smaller the hand is that a 7 or a 0 brings
}

# With two players and with more. Learnt over a million games or more each, by the method of
# benchmarks/tune_hiji.py. The terms overlap, so the sign of one alone says little.
_TUNED: dict[str, tuple[float, float]] = {
    "draw": (-0.01, -0.052),
    "pass": (-0.001, -0.024),
    "debt": (-0.048, -0.102),
    "twin": (-0.001, 0.01),  # for each second copy thrown
    "split": (-0.003, -0.004),  # a copy stays behind
    # A card spent: at all, the more as the hand empties, and as the next player's does.
    "wild": (-0.099, -0.085),
    "wild late": (0.174, -0.022),
    "wild press": (0.021, 0.046),
    "four": (-0.09, -0.103),
    "four late": (0.062, -0.032),
    "four press": (0.077, 0.169),
    "two": (-0.021, -0.009),
    "two late": (0.011, -0.02),
    "two press": (0.042, 0.067),
    "skip": (-0.009, -0.005),
    "skip late": (0.068, 0.025),
    "skip press": (-0.088, 0.009),
    "reverse": (-0.008, -0.003),
    "reverse late": (0.066, -0.003),
    "reverse press": (-0.085, 0.013),
    "comes back": (-0.025, -0.047),  # the chance of a Draw Two in reply, with none to answer it
    # The hand that is left.
    "length": (0.032, 0.028),  # its share in the colour in play
    "in colour": (-0.003, 0.007),
    "spread": (-0.027, -0.013),  # how many colours it has
    "links": (0.061, 0.002),  # faces that it has in two colours
    "plenty": (0.131, 0.124),  # how common its colours are among the unseen cards
    "last wild": (0.295, 0.233),  # it has a wild to end with
    "turns": (0.165, 0.332),  # one over the turns that it needs
    "ready": (0.031, 0.014),  # the chance that it can follow next time without a wild
    "ready late": (0.08, 0.117),
    # Who throws next.
    "again": (-0.026, 0),  # the thrower, who can follow
    "idle": (-0.026, 0),  # the thrower, who cannot without a wild
    "stuck": (-0.013, -0.016),  # the chance that another player cannot follow
    "lets in": (-0.279, -0.176),  # the chance that they can, over the size of their hand
    "lets out": (-0.305, -0.131),  # the chance that they can with their last card
    "scarce": (-0.085, -0.165),  # the share of the unseen cards that have the colour in play
    "leader": (0.038, 0.076),  # one over the size of their hand
}
DUEL = {name: pair[0] for name, pair in _TUNED.items()}
CROWD = {name: pair[1] for name, pair in _TUNED.items()}
