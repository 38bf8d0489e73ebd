"""The words that every list of games shares. A guest's process loads it, so it needs no store."""

import time

YOU_WON = "You won"


def date_and_time(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))


def won_by(name: str | None) -> str:
    return "no winner" if name is None else f"{name} won"
