"""Wins when it can, throws the most cards that it can, and otherwise takes the last legal move."""

import json
import sys

for line in sys.stdin:
    legal = json.loads(line)["legal"]
    calls = [move for move in legal if move in ("hu", "hiji")]
    throws = sorted((move for move in legal if move.startswith("play")), key=len, reverse=True)
    print([*calls, *throws, legal[-1]][0], flush=True)
