"""MahJong's coach: it explains what `ai/` works out. `advice.py` is the place to begin.

| To learn | Read |
| --- | --- |
| All that is known of a move | `evaluation.py`; as JSON, `report.py` |
| The hands that it plays for | `choosing_aims.py`, then `aim.py` and `finishes.py` |
| How far it leaves a win | `nearness.py`, which lists hands with `complete_hands.py` |
| What it loses against the best, and why | `loss.py`, `difference.py`, `aim_remarks.py` |
| Why a tile is dangerous, and whether dealing in was a fault | `signs.py`, `deal_in.py` |

The words of `ai/` keep their meanings here, and these are added:

- A **goal** is any complete hand that a plan's hand could become, and a **finish** is one way to
  get its missing tiles: which comes last, from where, and which sets are claimed.
- An **aim** is a goal that the coach shows, with its true score and its **conditions**.
- A **sign** is something face up that makes a tile dangerous to discard, or safe.
"""
