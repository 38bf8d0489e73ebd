"""What goes wrong with saves and settings."""

from parlour.core.records.refusals import BadRecord
from parlour.core.store.phrases import Storage
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, path_name, printable, quoted, suggestion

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
    Storage.DATABASE_SET_ASIDE: lambda to: (
        f"The saved games were damaged. The file is now {path_name(to)}"
    ),
    Storage.NO_SAVES: "There is no saved game. Start one with 'parlour'.",
    Storage.NO_UNFINISHED_SAVES: "There is no unfinished game. Start one with 'parlour'.",
    Storage.NO_SUCH_SAVE: lambda number: (
        f"There is no saved game {number}. 'parlour games' lists them."
    ),
    Storage.SAVE_DAMAGED: lambda number, line, cause: (
        f"Game {number} is damaged at line {line}: {cause} 'parlour games' lists the others."
    ),
    Storage.SAVE_MOVED_ON: "This game has moved on in another Parlour.",
    Storage.SAVE_COPIED: "This game has moved on in another Parlour. Yours is now a copy.",
    Storage.NOT_SAVING: lambda cause: f"This game is not being saved. {cause}",
    Storage.SAVING_AGAIN: "Saving works again, and nothing was lost.",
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
    Storage.SETTINGS_NOT_TOML: lambda cause: f"It is not TOML: {cause}.",
    Storage.SETTINGS_NOT_EDITABLE: lambda path: (
        f"Cannot add to {path_name(path)} as it is laid out. Edit it by hand."
    ),
    Storage.SETTINGS_MISTAKEN: lambda path, faults: (
        f"{path_name(path)} has a mistake. {' '.join(map(worded, faults))}"
    ),
    Storage.SETTINGS_SET_ASIDE: lambda to, faults: (
        f"The settings had a mistake. {' '.join(map(worded, faults))} "
        f"The file is now {path_name(to)}"
    ),
    Storage.NO_SUCH_SETTING: lambda what, given, known: (
        f"There is no {what} {quoted(given)}. {suggestion(given, known)}"
    ),
    Storage.WRONG_SETTING_TYPE: lambda key, cause: worded(
        BadRecord.WRONG_JSON(part=f"value of {quoted(key)}", cause=cause)
    ),
}
