"""MahJong's bots, and the evaluation that `hard` and the coach share. Begin at `worth.py`.

These words have one meaning each in this folder:

- A **group** is a set or a pair.
- A **plan** is a move with the discard that follows it, and the hand that they leave.
- A **target** is a complete hand that a plan's hand could become, and that reaches the minimum.
- A target's **likelihood** measures how easily its missing tiles come. It is no probability, since
  targets overlap. `winning.py` turns their sum into a **chance**, which is one.
- A **gain** is the points that a win brings. A **hope** is a likelihood times a gain.
- A **term** is something measured on the board, and its **weight** is tuned by self-play.
- **Packed** tiles are one integer, as `analysis/packed.py` explains.
"""
