"""As much of a damaged save as can be played through."""

from parlour.core.game.errors import RecordError
from parlour.core.play.history import History
from parlour.core.records import record

_NOT_TEXT = "\ufffd".encode()  # how the database gives a byte that is no letter


def sound_part(text: str) -> tuple[History, int | None]:
    """The game before its first spoiled line, and that line's number. Raises for the header."""
    lines = text.encode().splitlines(keepends=True)
    kept = len(lines)
    while True:
        try:
            # It is read afresh each time, since a spoiled line may have been half played.
            history = record.read(b"".join(lines[:kept]))
        except RecordError as error:
            if (kept := min(error.line, kept) - 1) < 1:
                raise
            continue
        # A garbled move passes for one of other rules, which leaves a game that can only be viewed.
        garbled = [place for place in range(1, kept) if _NOT_TEXT in lines[place]]
        if history.over or not (history.objection and garbled):
            return history, kept + 1 if kept < len(lines) else None
        kept = garbled[0]
