"""Which pages the help has. Those about keys are made from the actions that are declared."""

from typing import Any

from parlour.tui.language import _, pgettext
from parlour.tui.screens.presentations import help_pages, presentation
from parlour.tui.text.help import Paragraph, Topic, entry, section
from parlour.tui.widgets.actions import key_help
from parlour.tui.widgets.base_screen import BaseScreen


def general_topic() -> Topic:
    return Topic("Parlour", lambda: _on_every_screen() + _at_any_table())


def screen_topics(screen: object) -> list[Topic]:
    """A page for the keys of the screen that the help is opened over, if any of them has help."""
    keys = _keys_of(type(screen))
    title = pgettext("title", "This screen")
    return [Topic(title, lambda: section(title, *keys))] if keys else []


def replay_topic() -> Topic:
    from parlour.tui.screens.replay import Replay
    from parlour.tui.screens.review import ReviewScreen
    from parlour.tui.text.standing import review_help

    return Topic(
        pgettext("title", "Replay"),
        lambda: (
            section(_("Watching a game again"), *_keys_of(Replay))
            + section(_("The review"), *_keys_of(ReviewScreen), *review_help())
        ),
    )


def game_topics(game: str, options: Any) -> list[Topic]:
    """The game's help for a table with these options, or for any table if they are None."""
    pages = help_pages(game)

    def keys() -> list[Paragraph]:
        controls = presentation(game).controls
        return pages.keys(_keys_of(controls, controls.ENDING)) + _at_any_table()

    return [Topic(pages.keys_title(), keys), *pages.topics(options)]


def _keys_of(*owners: type) -> list[Paragraph]:
    return [entry(keys, meaning) for keys, meaning in key_help(*owners)]


def _on_every_screen() -> list[Paragraph]:
    return section(
        _("On every screen"),
        entry(pgettext("key", "arrows"), _("Choose. The mouse does too.")),
        entry("enter", _("Do what the lit button says.")),
        *_keys_of(BaseScreen),
        _(
            "The bottom line lists the keys that work, and each can be clicked. New to a game?"
            " Practice, in the lobby, has a lesson in each. The next pages have the rules."
        ),
    )


def _at_any_table() -> list[Paragraph]:
    from parlour.tui.table.controls import Controls
    from parlour.tui.table.screen import TableScreen

    return section(
        _("At any table"),
        *_keys_of(Controls, TableScreen, BaseScreen),
        entry("/", _("On a server: a line of chat. Tab there mutes one guest, or all.")),
        entry(
            pgettext("key", "mouse"),
            _("Every button, and everything on the bottom line, can be clicked."),
        ),
    )
