"""What the store refuses, and what it warns of."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class Storage(PhraseKind):
    CANNOT_READ = auto()
    CANNOT_WRITE = auto()
    FILE_LOCKED = auto()
    FOREIGN_DATABASE = auto()
    NEWER_DATABASE = auto()
    DATABASE_SET_ASIDE = auto()
    NO_SAVES = auto()
    NO_UNFINISHED_SAVES = auto()
    NO_SUCH_SAVE = auto()
    SAVE_DAMAGED = auto()
    SAVE_MOVED_ON = auto()
    SAVE_COPIED = auto()
    NOT_SAVING = auto()
    SAVING_AGAIN = auto()
    RESULTS_NOT_SAVING = auto()
    RESULTS_SAVING_AGAIN = auto()
    RESULTS_LOST = auto()
    PAST_GAME_GONE = auto()
    PAST_GAME_DAMAGED = auto()
    PAST_GAME_UNREADABLE = auto()
    SETTINGS_TOO_BIG = auto()
    NEWER_SETTINGS = auto()
    SETTINGS_NOT_TOML = auto()
    SETTINGS_NOT_EDITABLE = auto()
    SETTINGS_MISTAKEN = auto()
    SETTINGS_SET_ASIDE = auto()
    NO_SUCH_SETTING = auto()
    WRONG_SETTING_TYPE = auto()
