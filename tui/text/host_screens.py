"""What the screens for hosting from the lobby say."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.words import listed

WayIn: TypeAlias = Literal["machine", "anyone", "password", "keys"]


class WayWords(NamedTuple):
    title: str
    blurb: str
    help: str
    who: str  # once the server is open


WAYS: dict[WayIn, WayWords] = {
    "machine": WayWords(
        "This machine",
        "Nobody from the network",
        "Only people who are logged in here, or have a tunnel to here.",
        "Only this machine is let in.",
    ),
    "anyone": WayWords(
        "Anyone",
        "On a network that you trust",
        "Anyone who can reach this machine's port comes in, with no question.",
        "Anyone who reaches it is let in.",
    ),
    "password": WayWords(
        "A password",
        "That you tell your friends",
        "Whoever knows it comes in, but is not remembered: that takes a key.",
        "They are asked for the password.",
    ),
    "keys": WayWords(
        "A file of keys",
        "Your friends' public SSH keys",
        "The safest way: only the keys in the file come in.",
        "Only your file's keys are let in.",
    ),
}
FIELDS = {
    "password": ("Password", "Tell your friends. It is not saved."),
    "keys": ("File of keys", "One public key on each line, as in authorized_keys."),
    "name": ("Your name", "Your name at the table. Your results are kept under it."),
    "port": ("Port", "Friends connect to this port. Any free one above 1023 will do."),
}
FORM_DETAIL = "a game night for friends"
WHO_MAY_COME = "Who may come in?"
OPENING = "Opening…"
NEEDS_PASSWORD = "Type a password for your friends."
NEEDS_KEYS = "Type the path of the file of keys."
NEEDS_PORT = "A port is a number up to 65535."

OPEN_DETAIL = "the parlour is open"
FOR_FRIENDS = "Give your friends this line"
TONIGHT = "Tonight"
NO_NEWS = "Nobody has come yet."
COPIED = "Copied, if your terminal allows it."


def invitation(command: str) -> Line:
    return line(f" {command} ", ink="ink", bold=True)


def about_invitation(way: WayIn) -> Line:
    return line("Each puts their own name for NAME.\n", WAYS[way].who, ink="soft")


def fingerprint(key: str) -> Line:
    return line(Span("At first, ssh shows them this key:\n", "soft"), key)


def news(when: datetime, sentence: str) -> Line:
    return line(Span(f"{when:%H:%M}  ", "soft"), sentence)


def company(friends: Sequence[str]) -> str:
    return f"Here now: {listed(friends, 'and')}." if friends else "Go in, and open a table."


def stop_for(friends: Sequence[str]) -> str:
    """Asks whether to stop. It fits two rows of a phone, however many friends there are."""
    if len(friends) == 1:
        return f"{friends[0]} is still here. Stop the server? Tables are kept."
    if friends:
        return f"{len(friends)} friends are still here. Stop the server? Tables are kept."
    return "Everyone has left. Stop the server?"
