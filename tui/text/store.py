"""What goes wrong with saves and settings."""

from collections.abc import Iterable

from parlour.core.game.phrases import Phrase
from parlour.core.records.refusals import BadRecord
from parlour.core.store.phrases import Storage
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, listed, path_name, printable, quoted, suggestion

_MOST_NAMED = 8  # games, in one sentence


def _all(phrases: Iterable[Phrase]) -> str:
    return " ".join(map(worded, phrases))


SENTENCES: Sentences = {
    Storage.CANNOT_READ: lambda path, cause: f"Cannot read {path_name(path)}: {printable(cause)}.",
    Storage.CANNOT_WRITE: lambda path, cause: (
        f"Cannot write {path_name(path)}: {printable(cause)}."
    ),
    Storage.FILE_LOCKED: "another program has locked it",
    Storage.FOREIGN_DATABASE: lambda path: (
        f"{path_name(path)} is another program's database. Move it away to save games."
    ),
    Storage.NEWER_DATABASE: lambda path: (
        f"{path_name(path)} is from a newer Parlour. Upgrade to use it."
    ),
    Storage.DATABASE_MENDED: lambda to, outcome: (
        f"The file of saved games was damaged, and has been mended. {_all(outcome)} "
        f"The damaged file is kept as {path_name(to)}"
    ),
    Storage.DATABASE_NOT_MENDED: lambda path, cause, outcome: (
        f"{path_name(path)} is damaged. {_all(outcome)} "
        f"Nothing more is saved until a mended copy can be written: {printable(cause)}."
    ),
    Storage.NO_GAME_LOST: "No game was lost.",
    Storage.GAMES_WHOLE: lambda count: (
        "1 game is whole." if count == 1 else f"{count} games are whole."
    ),
    Storage.GAMES_CUT_SHORT: lambda numbers: (
        f"Game {numbers[0]} has lost its later moves."
        if len(numbers) == 1
        else f"Games {listed(numbers, 'and')} have lost their later moves."
        if len(numbers) <= _MOST_NAMED
        else f"{len(numbers)} games have lost their later moves."
    ),
    Storage.GAMES_LOST: lambda numbers: (
        f"Game {numbers[0]} is lost."
        if len(numbers) == 1
        else f"Games {listed(numbers, 'and')} are lost."
        if len(numbers) <= _MOST_NAMED
        else f"{len(numbers)} games are lost."
    ),
    Storage.GAMES_MAY_BE_LOST: "Games may be missing, of which no trace is left.",
    Storage.STATISTICS_MAY_BE_LOST: "The statistics may lack some games.",
    Storage.MISTAKES_MAY_BE_LOST: "Some mistakes that were kept for practice may be missing.",
    Storage.GUESTS_MAY_BE_LOST: (
        "Some guests' tables, results, settings or past games may be missing."
    ),
    Storage.NO_SAVES: "There is no saved game. Start one with 'parlour'.",
    Storage.NO_UNFINISHED_SAVES: "There is no unfinished game. Start one with 'parlour'.",
    Storage.NO_SUCH_SAVE: lambda number: (
        f"There is no saved game {number}. 'parlour games' lists them."
    ),
    Storage.SAVE_DAMAGED: lambda number, line, cause: (
        f"Game {number} is damaged at line {line}: {cause} 'parlour games' lists the others."
    ),
    Storage.SAVE_OPENED_IN_PART: lambda number, line: (
        f"Game {number} is damaged at line {line}, and opens just before that. "
        "If it is played on, it is saved as a new game."
    ),
    Storage.SAVE_MOVED_ON: "This game has moved on in another Parlour.",
    Storage.SAVE_COPIED: "This game has moved on in another Parlour. Yours is now a copy.",
    Storage.NOT_SAVING: lambda cause: f"This game is not being saved. {cause}",
    Storage.SAVING_AGAIN: "Saving works again, and nothing was lost.",
    Storage.KEPT_AS_RECORD: lambda path: (
        f"The game is kept in {path_name(path)} instead, which 'parlour replay' opens."
    ),
    Storage.DAMAGED_KEPT: lambda path: f"The damaged record is kept as {path_name(path)}",
    Storage.RESULTS_NOT_SAVING: lambda cause: (
        f"Guests' results and settings are waiting to be saved. {cause}"
    ),
    Storage.RESULTS_SAVING_AGAIN: "Guests' results and settings are being saved again.",
    Storage.RESULTS_LOST: lambda count, cause: (
        f"Could not save {count} of the guests' results and settings. {cause}"
    ),
    Storage.PAST_GAME_GONE: "That game is no longer kept.",
    Storage.PAST_GAME_DAMAGED: "The server's copy of that game is damaged.",
    Storage.PAST_GAME_UNREADABLE: "The server cannot read that game just now. Try again later.",
    Storage.SETTINGS_TOO_BIG: lambda path, most: (
        f"{path_name(path)} is over {most} kB, and is not used."
    ),
    Storage.NEWER_SETTINGS: lambda path: (
        f"{path_name(path)} is from a newer Parlour, and is not used."
    ),
    Storage.SETTINGS_NOT_TEXT: lambda path: (
        f"{path_name(path)} is not valid text, and is not used. Save it as UTF-8."
    ),
    Storage.SETTINGS_NOT_EDITABLE: lambda path: (
        f"Cannot add to {path_name(path)} as it is laid out. Edit it by hand."
    ),
    Storage.SETTING_NOT_KEPT: lambda cause: f"This change lasts only until you quit. {cause}",
    Storage.SETTINGS_MISTAKEN: lambda path, count, named: (
        f"{path_name(path)} has a mistake. {_all(named)} The other settings are used."
        if count == 1
        else f"{path_name(path)} has {count} mistakes. {_all(named)} The other settings are used."
    ),
    Storage.MISTAKE_ON_LINE: lambda line, cause: f"Line {line}: {cause}",
    Storage.NOT_A_HEADER: lambda text: (
        f"{quoted(text)} is not a heading like [rules.hiji], so the lines under it are not used."
    ),
    Storage.NOT_A_SETTING: lambda text: f'{quoted(text)} is not a setting like pace = "fast".',
    Storage.SETTING_NOT_TEXT: "This is not valid UTF-8 text. Save the file as UTF-8.",
    Storage.SETTING_UNREADABLE: lambda key, text: (
        f"{quoted(key)} has no value."
        if not text
        else f"Cannot read the value of {quoted(key)}. Write each backslash twice."
        if "\\" in text
        else f"Cannot read the value of {quoted(key)}. Check its quotes, commas and brackets."
    ),
    Storage.SETTING_UNQUOTED: lambda text: (
        f"{quoted(text)} is understood, but should stand in straight quotes."
    ),
    Storage.SETTING_GIVEN_TWICE: lambda key, line: (
        f"{quoted(key)} is already set on line {line}, which counts."
    ),
    Storage.SETTING_NEEDS_SWITCH: lambda key: f"{quoted(key)} must be true or false.",
    Storage.NO_SUCH_SETTING: lambda what, given, known: (
        f"There is no {what} {quoted(given)}. {suggestion(given, known)}"
    ),
    Storage.WRONG_SETTING_TYPE: lambda key, cause: worded(
        BadRecord.WRONG_JSON(part=f"value of {quoted(key)}", cause=cause)
    ),
}
