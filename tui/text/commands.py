"""What the commands say when they cannot do as asked."""

from enum import auto

from parlour.core.game.phrases import PhraseKind
from parlour.core.store.crash_report import Crash
from parlour.tui.text.words import Sentences, path_name, printable, quoted


class Failure(PhraseKind):
    BAD_USAGE = auto()
    NEEDS_TERMINAL = auto()
    NEEDS_CURSOR = auto()
    FILE_UNREADABLE = auto()
    OUTPUT_UNWRITABLE = auto()
    IN_FILE = auto()
    IN_LINE = auto()
    FILE_IS_VIEW_ONLY = auto()
    NO_SEAT_TO_SHOW = auto()
    NO_MOVE_TO_ADVISE = auto()
    SEAT_HAS_NO_MOVE = auto()
    PERSON_IN_ARENA = auto()
    JOB_ENDED = auto()
    PROGRAM_UNNAMED = auto()
    PROGRAM_NOT_STARTED = auto()
    PROGRAM_TOO_SLOW = auto()
    PROGRAM_ENDED = auto()
    PROGRAM_MOVE_REFUSED = auto()


def file_name(path: str) -> str:
    return "standard input" if path == "-" else printable(path)


SENTENCES: Sentences = {
    Crash.CRASH_REPORTED: lambda error, path: (
        f"Parlour has crashed ({error}). A report is in {path_name(path)}"
    ),
    Crash.CRASH_NOT_REPORTED: lambda error, cause: (
        f"Parlour has crashed ({error}). Its report could not be written: {cause}."
    ),
    Failure.BAD_USAGE: lambda cause, command: f"{printable(cause)}\nTry '{command} --help'.",
    Failure.NEEDS_TERMINAL: (
        "Playing needs a terminal, not a pipe or a file. Over SSH, use ssh -t."
        " For lines of text, add --plain."
    ),
    Failure.NEEDS_CURSOR: (
        "Playing needs a terminal that can move its cursor, and TERM names none."
        " For lines of text, add --plain."
    ),
    Failure.FILE_UNREADABLE: lambda cause: f"Cannot read it: {cause}.",
    Failure.OUTPUT_UNWRITABLE: lambda cause: f"Cannot write the output: {cause}.",
    Failure.IN_FILE: lambda path, line, why: (
        f"{file_name(path)}, line {line}: {why}" if line else f"{file_name(path)}: {why}"
    ),
    Failure.IN_LINE: lambda line, why: f"line {line}: {why}",
    Failure.FILE_IS_VIEW_ONLY: lambda path, why: (
        f"{file_name(path)}: {why} It is for viewing only."
    ),
    Failure.NO_SEAT_TO_SHOW: lambda seat, last: f"There is no seat {seat}: they are 0 to {last}.",
    Failure.NO_MOVE_TO_ADVISE: "The game is over, so there is no move to advise on.",
    Failure.SEAT_HAS_NO_MOVE: lambda seat: f"Seat {seat} has no move to make now.",
    Failure.PERSON_IN_ARENA: lambda name: (
        f"The arena is for bots and cmd: players, and {quoted(name)} is a person."
    ),
    Failure.JOB_ENDED: "One of the arena's jobs ended unexpectedly.",
    Failure.PROGRAM_UNNAMED: lambda entry: (
        f"The player {quoted(entry, 120)} cannot be started: it names no command."
    ),
    Failure.PROGRAM_NOT_STARTED: lambda entry, cause: (
        f"The player {quoted(entry, 120)} cannot be started: {cause}."
    ),
    Failure.PROGRAM_TOO_SLOW: lambda entry, seconds: (
        f"The player {quoted(entry, 120)} took over {seconds} seconds for a move."
    ),
    Failure.PROGRAM_ENDED: lambda entry: (
        f"The player {quoted(entry, 120)} ended without answering."
    ),
    Failure.PROGRAM_MOVE_REFUSED: lambda entry, answer, why: (
        f"The player {quoted(entry, 120)} answered {quoted(answer)}: {why}"
    ),
}


def game_is_saved(number: int) -> str:
    return f"Game {number} is saved. Go on with: parlour resume"
