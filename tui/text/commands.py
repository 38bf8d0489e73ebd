"""What the commands say when they cannot do as asked."""

from enum import auto

from parlour.core.game.phrases import PhraseKind
from parlour.core.store.crash_report import Crash
from parlour.tui.language import _, lazy, lazy_ngettext
from parlour.tui.text.words import Sentences, path_name, printable, quoted


class Failure(PhraseKind):
    """Why a command cannot do as it was asked."""

    BAD_USAGE = auto()
    NEEDS_TERMINAL = auto()
    NEEDS_CURSOR = auto()
    FILE_UNREADABLE = auto()
    OUTPUT_UNWRITABLE = auto()
    IN_FILE = auto()
    IN_LINE = auto()
    FILE_IS_VIEW_ONLY = auto()
    VIEW_ONLY_HAS_NO_REVIEW = auto()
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
    return _("standard input") if path == "-" else printable(path)


def _in_file(path: str, line: int | None, why: str) -> str:
    sentence = _("{file}, line {line}: {why}") if line else _("{file}: {why}")
    return sentence.format(file=file_name(path), line=line, why=why)


def _program(entry: str) -> str:
    return quoted(entry, 120)


SENTENCES: Sentences = {
    Crash.CRASH_REPORTED: lazy(
        "Parlour has crashed ({error}). A report is in {path}", path=path_name
    ),
    Crash.CRASH_NOT_REPORTED: lazy(
        "Parlour has crashed ({error}). Its report could not be written: {cause}."
    ),
    Failure.BAD_USAGE: lazy("{cause}\nTry '{command} --help'.", cause=printable),
    Failure.NEEDS_TERMINAL: lazy(
        "Playing needs a terminal, not a pipe or a file. Over SSH, use ssh -t."
        " For lines of text, add --plain."
    ),
    Failure.NEEDS_CURSOR: lazy(
        "Playing needs a terminal that can move its cursor, and TERM names none."
        " For lines of text, add --plain."
    ),
    Failure.FILE_UNREADABLE: lazy("Cannot read it: {cause}."),
    Failure.OUTPUT_UNWRITABLE: lazy("Cannot write the output: {cause}."),
    Failure.IN_FILE: _in_file,
    Failure.IN_LINE: lazy("line {line}: {why}"),
    Failure.FILE_IS_VIEW_ONLY: lazy("{path}: {why} It is for viewing only.", path=file_name),
    Failure.VIEW_ONLY_HAS_NO_REVIEW: lazy("{why} It can be watched, but not reviewed."),
    Failure.NO_SEAT_TO_SHOW: lazy("There is no seat {seat}: they are 0 to {last}."),
    Failure.NO_MOVE_TO_ADVISE: lazy("The game is over, so there is no move to advise on."),
    Failure.SEAT_HAS_NO_MOVE: lazy("Seat {seat} has no move to make now."),
    Failure.PERSON_IN_ARENA: lazy(
        "The arena is for bots and cmd: players, and {name} is a person.", name=quoted
    ),
    Failure.JOB_ENDED: lazy("One of the arena's jobs ended unexpectedly."),
    Failure.PROGRAM_UNNAMED: lazy(
        "The player {entry} cannot be started: it names no command.", entry=_program
    ),
    Failure.PROGRAM_NOT_STARTED: lazy(
        "The player {entry} cannot be started: {cause}.", entry=_program
    ),
    Failure.PROGRAM_TOO_SLOW: lazy_ngettext(
        "The player {entry} took over {count} second for a move.",
        "The player {entry} took over {count} seconds for a move.",
        entry=_program,
    ),
    Failure.PROGRAM_ENDED: lazy("The player {entry} ended without answering.", entry=_program),
    Failure.PROGRAM_MOVE_REFUSED: lazy(
        "The player {entry} answered {answer}: {why}", entry=_program, answer=quoted
    ),
}
