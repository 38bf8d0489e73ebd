"""The chances of dealing in at which the coach's words change. Chosen, not tuned.

They stand alone so that the coach's panel can have them without loading the search.
"""

LOW_RISK = 0.01  # below it, no figure is given
HIGH_RISK = 0.03
