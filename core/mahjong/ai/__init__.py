"""MahJong's bots, and the evaluation that `hard` and the coach share. Begin at `worth.py`.

| To learn | Read |
| --- | --- |
| What the others may be waiting for, and let go | `opponent.py`, then `danger.py` and `odds.py` |
| Which complete hands are within reach | `search.py`, with `needs.py` and `targets.py` |
| What a hand is then worth | `ways_to_win.py`, `hand_terms.py`, `worth.py` |
| How the other levels play | `bot.py`, `common_patterns.py` |

These words have one meaning each in this folder:

- A **group** is a set or a pair.
- A **plan** is a move with the discard that follows it, and the hand that they leave.
- A **target** is a complete hand that a plan's hand could become, and that reaches the minimum.
- A target's **likelihood** measures how easily its missing tiles come. It is no probability, since
  targets overlap. A network turns their sum, with much else, into a **chance**, which is one.
- A **gain** is the points that a win brings. A **hope** is a likelihood times a gain.
- A **term** is something measured on the board, and its **weights** are learnt from self-play.
- **Packed** tiles are one integer, as `analysis/packed.py` explains.
"""
