"""What a server tells its host and its guests."""

from datetime import datetime
from enum import auto

from parlour.core.game.phrases import PhraseKind
from parlour.core.hub.phrases import HubNotice
from parlour.tui.text.words import Sentences, path_name, printable


class CannotServe(PhraseKind):
    NEEDS_POSIX = auto()
    NEEDS_PASSWORD = auto()
    CANNOT_LISTEN = auto()
    HOST_KEY_NOT_KEPT = auto()
    HOST_KEY_DAMAGED = auto()
    KEY_FILE_TOO_BIG = auto()
    KEY_FILE_EMPTY = auto()


SENTENCES: Sentences = {
    CannotServe.NEEDS_POSIX: "Serving needs Linux, macOS or another POSIX system.",
    CannotServe.NEEDS_PASSWORD: (
        "There is no terminal to ask for a password on. Set $PARLOUR_PASSWORD."
    ),
    CannotServe.CANNOT_LISTEN: lambda host, port, cause: (
        f"Cannot listen on {printable(host)} port {port}: {cause or 'No such address'}."
    ),
    CannotServe.HOST_KEY_NOT_KEPT: lambda path, cause: (
        f"Cannot keep the host key in {path_name(path)}: {cause}."
    ),
    CannotServe.HOST_KEY_DAMAGED: lambda path: (
        f"{path_name(path)} is no private key. Remove it to have a new one made."
    ),
    CannotServe.KEY_FILE_TOO_BIG: lambda path, most: (
        f"{path_name(path)} is over {most:,} bytes. List only keys."
    ),
    CannotServe.KEY_FILE_EMPTY: lambda path: (
        f"{path_name(path)} holds no public key to let in. Put one on each line."
    ),
    HubNotice.TABLE_NOT_REOPENED: lambda number, why: (
        f"Table {number} cannot be opened again. {why}"
    ),
    HubNotice.TABLES_NOT_SAVED: lambda count, of: (
        f"Stopping with {count} of {of} tables not saved."
    ),
    HubNotice.STOPPING: "The server is stopping.",
    HubNotice.STOPPING_KEPT: "The server is stopping. Your table is kept for when it is back.",
    HubNotice.STOPPING_LOST: (
        "The server is stopping. Your table is not saved: some or all of it is lost."
    ),
    HubNotice.CAME_IN_ELSEWHERE: "You have come in from another terminal.",
    HubNotice.SEAT_TAKEN_ELSEWHERE: "Your seat has been taken up from another terminal.",
    HubNotice.NO_SEAT_FOR_A_PERSON: "That is no table for a person.",
    HubNotice.TABLE_CLOSED: "That table has closed.",
    HubNotice.NO_FREE_TABLE: lambda most: f"All {most} tables are in use. Join one, or watch.",
    HubNotice.WRONG_CODE: "No seat has that code. It stood in the top line of your table.",
}

# To the host
TWO_WAYS_IN = "Choose only one of --authorized-keys, --password and --open."
NO_WAY_IN = "To listen beyond this machine, choose --authorized-keys FILE, --password or --open."
ASK_PASSWORD = "Password for guests"
CRASH_SURVIVED = "{report} The rest goes on."
OPEN = """Parlour is open. Friends come in, each with their own name, by:

    {invitation}

The host key's fingerprint is {fingerprint}
Ctrl+C stops it. Tables are kept."""
OWN_SCREEN_STOPPED = "Your screen has stopped, but not the server. Go in again to play on."


def news(when: datetime, sentence: str) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S}  {sentence}"


# About the file of keys
NO_KEYS = "{why} Nobody can come in."
LINE_SKIPPED = "{path}, line {number} is skipped: {why}"
OPEN_QUOTE = "a quote is not closed."
NOT_A_KEY = "it is not of the form [options] type key [comment], or the key is cut."
BAD_OPTIONS = 'its options must read name,name="value", with every value in quotes.'
FROM_TWICE = "from is given twice. List the addresses in one."
NO_PTY = "{name} forbids the terminal that playing needs. Add ,pty after it."
NO_SUCH_OPTION = "there is no option {name}."
TAKES_NO_VALUE = "{name} takes no value."
NEEDS_VALUE = "{name} needs a value."
BAD_VALUE = "{name} cannot be {value}."
NOT_AN_ADDRESS = "from takes addresses and networks, not {value}."
CANNOT_HONOUR = {
    "cert-authority": "{name} cannot be honoured, as Parlour takes no certificates.",
    "principals": "{name} cannot be honoured, as Parlour takes no certificates.",
    "command": "{name} cannot be honoured, as Parlour runs no commands.",
    "environment": "{name} cannot be honoured, as Parlour sets no variables for a guest.",
    "no-touch-required": "{name} cannot be honoured, as Parlour always asks for a touch.",
    "verify-required": "{name} cannot be honoured, as Parlour does not check for a PIN.",
}

# To a guest who is turned away
BARRED = "Too many wrong guesses from your address. Try again in ten minutes."
FULL = "The parlour is full."
ADDRESS_FULL = "Too many connections from your address."
WRONG_PASSWORD = "Wrong password."
WRONG_CODES = "Too many wrong codes."
SENT_TOO_MUCH = "Your ssh sent too much before opening a terminal. Send fewer variables."
UNUSABLE_NAME = "That name cannot be used."
ANOTHER_NAME = "{why} Choose a short, plain one, and connect with: ssh name@host"
NEEDS_TERMINAL = "Playing needs a terminal. Connect with ssh -t."
NO_PROCESS = "The server has no room for another guest."
SCREEN_STOPPED = "Your screen has stopped. Connect again to go on."
SCREEN_BEHIND = "Your screen fell too far behind. Connect again to go on."
