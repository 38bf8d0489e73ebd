"""What a server tells its host and its guests."""

from datetime import datetime
from enum import auto

from parlour.core.game.phrases import PhraseKind
from parlour.tui.text.words import Sentences, path_name, printable, quoted


class CannotServe(PhraseKind):
    NEEDS_POSIX = auto()
    NEEDS_PASSWORD = auto()
    HOME_IN_USE = auto()
    CANNOT_LOCK = auto()
    CANNOT_LISTEN = auto()
    HOST_KEY_NOT_KEPT = auto()
    HOST_KEY_DAMAGED = auto()
    KEY_FILE_TOO_BIG = auto()
    KEY_FILE_EMPTY = auto()


class HostWarning(PhraseKind):
    CRASH_SURVIVED = auto()
    NOBODY_CAN_COME_IN = auto()
    KEY_LINE_SKIPPED = auto()


class CodeRefusal(PhraseKind):
    """Why a rejoin code is not tried."""

    NOT_A_WHOLE_CODE = auto()
    CODE_TOO_SOON = auto()


class BadKeyLine(PhraseKind):
    """Why a line of the file of keys is skipped."""

    OPEN_QUOTE = auto()
    NOT_A_KEY = auto()
    BAD_OPTIONS = auto()
    FROM_TWICE = auto()
    NO_PTY = auto()
    NO_SUCH_OPTION = auto()
    TAKES_NO_VALUE = auto()
    NEEDS_VALUE = auto()
    BAD_VALUE = auto()
    NOT_AN_ADDRESS = auto()
    CANNOT_HONOUR = auto()


# Options of a key that Parlour cannot honour, each with the reason.
UNHONOURED_OPTIONS = {
    "cert-authority": "Parlour takes no certificates",
    "principals": "Parlour takes no certificates",
    "command": "Parlour runs no commands",
    "environment": "Parlour sets no variables for a guest",
    "no-touch-required": "Parlour always asks for a touch",
    "verify-required": "Parlour does not check for a PIN",
}

SENTENCES: Sentences = {
    CannotServe.NEEDS_POSIX: "Serving needs Linux, macOS or another POSIX system.",
    CannotServe.NEEDS_PASSWORD: (
        "There is no terminal to ask for a password on. Set $PARLOUR_PASSWORD."
    ),
    CannotServe.HOME_IN_USE: lambda path: (
        f"A server is already running on {path_name(path)}. Stop it, or set another $PARLOUR_HOME."
    ),
    CannotServe.CANNOT_LOCK: lambda path, cause: f"Cannot lock {path_name(path)}: {cause}.",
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
    HostWarning.CRASH_SURVIVED: lambda report: f"{report} The rest goes on.",
    HostWarning.NOBODY_CAN_COME_IN: lambda why: f"{why} Nobody can come in.",
    HostWarning.KEY_LINE_SKIPPED: lambda path, number, why: (
        f"{path_name(path)}, line {number} is skipped: {why}"
    ),
    CodeRefusal.NOT_A_WHOLE_CODE: lambda length: f"A rejoin code has {length} characters.",
    CodeRefusal.CODE_TOO_SOON: lambda seconds: (
        f"Too many wrong codes have come from here. Try again in {seconds} s."
    ),
    BadKeyLine.OPEN_QUOTE: "a quote is not closed.",
    BadKeyLine.NOT_A_KEY: "it is not of the form [options] type key [comment], or the key is cut.",
    BadKeyLine.BAD_OPTIONS: 'its options must read name,name="value", with every value in quotes.',
    BadKeyLine.FROM_TWICE: "from is given twice. List the addresses in one.",
    BadKeyLine.NO_PTY: lambda name: (
        f"{name} forbids the terminal that playing needs. Add ,pty after it."
    ),
    BadKeyLine.NO_SUCH_OPTION: lambda name: f"there is no option {quoted(name)}.",
    BadKeyLine.TAKES_NO_VALUE: lambda name: f"{name} takes no value.",
    BadKeyLine.NEEDS_VALUE: lambda name: f"{name} needs a value.",
    BadKeyLine.BAD_VALUE: lambda name, value: f"{name} cannot be {quoted(value)}.",
    BadKeyLine.NOT_AN_ADDRESS: lambda value: (
        f"from takes addresses and networks, not {quoted(value)}."
    ),
    BadKeyLine.CANNOT_HONOUR: lambda name: (
        f"{name} cannot be honoured, as {UNHONOURED_OPTIONS[name]}."
    ),
}

# To the host
TWO_WAYS_IN = "Choose only one of --authorized-keys, --password and --open."
NO_WAY_IN = "To listen beyond this machine, choose --authorized-keys FILE, --password or --open."
ASK_PASSWORD = "Password for guests"
OPEN = """Parlour is open. Friends come in, each with their own name, by:

    {invitation}

The host key's fingerprint is {fingerprint}
Ctrl+C stops it. Tables are kept."""
OWN_SCREEN_STOPPED = "Your screen has stopped, but not the server. Go in again to play on."


def news(when: datetime, sentence: str) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S}  {sentence}"


# To a guest who is turned away
BARRED = "Too many wrong passwords from your address. Try again in ten minutes."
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
