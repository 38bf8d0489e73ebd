"""The debrief of a hand: who was ready, who pays, and what the coach makes of one's play."""
