"""MahJong's bots and its coach. `evaluation.py` is the place to begin.

These words have one meaning each in this folder:

- A **group** is a set or a pair.
- A **plan** is a move with the discard that follows it, and the hand that they leave.
- A **target** is a complete hand that a plan's hand could become, and that reaches the minimum.
- A target's **likelihood** measures how easily its missing tiles come. It is no probability, since
  targets overlap. `winning.py` turns their sum into a **chance**, which is one.
- A **gain** is the points that a win brings. A **hope** is a likelihood times a gain.
- A **goal** is any complete hand that a plan's hand could become, and a **finish** is one way to
  get its missing tiles: which comes last, from where, and which sets are claimed.
- An **aim** is a goal that the coach shows, with its true score and its **conditions**.
- A **term** is something measured on the board, and its **weight** is tuned by self-play.
- **Packed** tiles are one integer, as `analysis/packed.py` explains.
"""
