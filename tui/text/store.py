"""What goes wrong with saves and settings."""

from collections.abc import Iterable

from parlour.core.game.phrases import Phrase
from parlour.core.store.phrases import Storage
from parlour.tui.language import _, lazy, lazy_ngettext, lazy_pgettext, ngettext
from parlour.tui.text.phrases import worded
from parlour.tui.text.records import short_cause
from parlour.tui.text.words import Sentences, all_of, path_name, printable, quoted, suggestion

_MOST_NAMED = 8  # games, in one sentence
_NO_SUCH = {
    "setting": lazy("There is no setting {given}. {suggestion}"),
    "pace": lazy("There is no pace {given}. {suggestion}"),
    "colours": lazy("There is no choice of colours called {given}. {suggestion}"),
    "theme": lazy("There is no theme {given}. {suggestion}"),
    "game": lazy("There is no game {given}. {suggestion}"),
}


def _sentences(phrases: Iterable[Phrase]) -> str:
    return " ".join(map(worded, phrases))


def _cut_short(numbers: list[str]) -> str:
    count = len(numbers)
    if count > _MOST_NAMED:
        sentence = ngettext(
            "{count} game has lost its later moves.",
            "{count} games have lost their later moves.",
            count,
        )
    else:
        sentence = ngettext(
            "Game {numbers} has lost its later moves.",
            "Games {numbers} have lost their later moves.",
            count,
        )
    return sentence.format(count=count, numbers=all_of(numbers[:_MOST_NAMED]))


def _lost(numbers: list[str]) -> str:
    count = len(numbers)
    if count > _MOST_NAMED:
        sentence = ngettext("{count} game is lost.", "{count} games are lost.", count)
    else:
        sentence = ngettext("Game {numbers} is lost.", "Games {numbers} are lost.", count)
    return sentence.format(count=count, numbers=all_of(numbers[:_MOST_NAMED]))


def _mistaken(path: str, count: int, named: list[Phrase]) -> str:
    if count == 1:
        sentence = _("{path} has a mistake. {named} The other settings are used.")
    else:
        sentence = ngettext(
            "{path} has {count} mistake. {named} The other settings are used.",
            "{path} has {count} mistakes. {named} The other settings are used.",
            count,
        )
    return sentence.format(path=path_name(path), count=count, named=_sentences(named))


def _unreadable(key: str, text: str) -> str:
    if not text:
        sentence = _("{key} has no value.")
    elif "\\" in text:
        sentence = _("Cannot read the value of {key}. Write each backslash twice.")
    else:
        sentence = _("Cannot read the value of {key}. Check its quotes, commas and brackets.")
    return sentence.format(key=quoted(key))


def _no_such(what: str, given: str, known: list[str]) -> str:
    return _NO_SUCH[what].format(given=quoted(given), suggestion=suggestion(given, known))


SENTENCES: Sentences = {
    Storage.CANNOT_READ: lazy("Cannot read {path}: {cause}.", path=path_name, cause=printable),
    Storage.CANNOT_WRITE: lazy("Cannot write {path}: {cause}.", path=path_name, cause=printable),
    Storage.FILE_LOCKED: lazy_pgettext(
        "why a file cannot be used", "another program has locked it"
    ),
    Storage.FOREIGN_DATABASE: lazy(
        "{path} is another program's database. Move it away to save games.", path=path_name
    ),
    Storage.NEWER_DATABASE: lazy(
        "{path} is from a newer Parlour. Upgrade to use it.", path=path_name
    ),
    Storage.DATABASE_MENDED: lazy(
        "The file of saved games was damaged, and has been mended. {outcome}"
        " The damaged file is kept as {to}",
        outcome=_sentences,
        to=path_name,
    ),
    Storage.DATABASE_NOT_MENDED: lazy(
        "{path} is damaged. {outcome}"
        " Nothing more is saved until a mended copy can be written: {cause}.",
        path=path_name,
        outcome=_sentences,
        cause=printable,
    ),
    Storage.NO_GAME_LOST: lazy("No game was lost."),
    Storage.GAMES_WHOLE: lazy_ngettext("{count} game is whole.", "{count} games are whole."),
    Storage.GAMES_CUT_SHORT: _cut_short,
    Storage.GAMES_LOST: _lost,
    Storage.GAMES_MAY_BE_LOST: lazy("Games may be missing, of which no trace is left."),
    Storage.STATISTICS_MAY_BE_LOST: lazy("The statistics may lack some games."),
    Storage.MISTAKES_MAY_BE_LOST: lazy("Some mistakes that were kept for practice may be missing."),
    Storage.GUESTS_MAY_BE_LOST: lazy(
        "Some guests' tables, results, settings or past games may be missing."
    ),
    Storage.NO_SAVES: lazy("There is no saved game. Start one with 'parlour'."),
    Storage.NO_UNFINISHED_SAVES: lazy("There is no unfinished game. Start one with 'parlour'."),
    Storage.NO_SUCH_SAVE: lazy("There is no saved game {number}. 'parlour games' lists them."),
    Storage.SAVE_DAMAGED: lazy(
        "Game {number} is damaged at line {line}: {cause} 'parlour games' lists the others."
    ),
    Storage.SAVE_OPENED_IN_PART: lazy(
        "Game {number} is damaged at line {line}, and opens just before that."
        " If it is played on, it is saved as a new game."
    ),
    Storage.SAVE_MOVED_ON: lazy("This game has moved on in another Parlour."),
    Storage.SAVE_COPIED: lazy("This game has moved on in another Parlour. Yours is now a copy."),
    Storage.NOT_SAVING: lazy("This game is not being saved. {cause}"),
    Storage.SAVING_AGAIN: lazy("Saving works again, and nothing was lost."),
    Storage.KEPT_AS_RECORD: lazy(
        "The game is kept in {path} instead, which 'parlour replay' opens.", path=path_name
    ),
    Storage.DAMAGED_KEPT: lazy("The damaged record is kept as {path}", path=path_name),
    Storage.RESULTS_NOT_SAVING: lazy(
        "Guests' results and settings are waiting to be saved. {cause}"
    ),
    Storage.RESULTS_SAVING_AGAIN: lazy("Guests' results and settings are being saved again."),
    Storage.RESULTS_LOST: lazy(
        "Could not save {count} of the guests' results and settings. {cause}"
    ),
    Storage.PAST_GAME_GONE: lazy("That game is no longer kept."),
    Storage.PAST_GAME_DAMAGED: lazy("The server's copy of that game is damaged."),
    Storage.PAST_GAME_UNREADABLE: lazy(
        "The server cannot read that game just now. Try again later."
    ),
    Storage.SETTINGS_TOO_BIG: lazy("{path} is over {most} kB, and is not used.", path=path_name),
    Storage.NEWER_SETTINGS: lazy(
        "{path} is from a newer Parlour, and is not used.", path=path_name
    ),
    Storage.SETTINGS_NOT_TEXT: lazy(
        "{path} is not valid text, and is not used. Save it as UTF-8.", path=path_name
    ),
    Storage.SETTINGS_NOT_EDITABLE: lazy(
        "Cannot add to {path} as it is laid out. Edit it by hand.", path=path_name
    ),
    Storage.SETTING_NOT_KEPT: lazy("This change lasts only until you quit. {cause}"),
    Storage.SETTINGS_MISTAKEN: _mistaken,
    Storage.MISTAKE_ON_LINE: lazy("Line {line}: {cause}"),
    Storage.NOT_A_HEADER: lazy(
        "{text} is not a heading like [rules.hiji], so the lines under it are not used.",
        text=quoted,
    ),
    Storage.NOT_A_SETTING: lazy('{text} is not a setting like pace = "fast".', text=quoted),
    Storage.SETTING_NOT_TEXT: lazy("This is not valid UTF-8 text. Save the file as UTF-8."),
    Storage.SETTING_UNREADABLE: _unreadable,
    Storage.SETTING_UNQUOTED: lazy(
        "{text} is understood, but should stand in straight quotes.", text=quoted
    ),
    Storage.SETTING_GIVEN_TWICE: lazy(
        "{key} is already set on line {line}, which counts.", key=quoted
    ),
    Storage.SETTING_NEEDS_SWITCH: lazy("{key} must be true or false.", key=quoted),
    Storage.NO_SUCH_SETTING: _no_such,
    Storage.WRONG_SETTING_TYPE: lazy("Bad value of {key}: {cause}.", key=quoted, cause=short_cause),
}
