"""What a server tells its host and its guests."""

from enum import auto

from parlour.core.game.phrases import PhraseKind
from parlour.tui.language import _, lazy, lazy_ngettext
from parlour.tui.text.words import Sentences, path_name, printable, quoted


class CannotServe(PhraseKind):
    """Why a server does not start."""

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
    """Trouble that a running server tells its host of."""

    CRASH_SURVIVED = auto()
    NOBODY_CAN_COME_IN = auto()
    KEY_LINE_SKIPPED = auto()


class Dismissal(PhraseKind):
    """Why a guest's terminal is closed, when the hub has not asked for that."""

    DUMB_TERMINAL = auto()
    NO_PROCESS = auto()
    NAME_REFUSED = auto()
    WRONG_CODES = auto()
    SCREEN_BEHIND = auto()
    SCREEN_STOPPED = auto()
    OWN_SCREEN_STOPPED = auto()  # the host's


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


_NO_CERTIFICATES = lazy("{name} cannot be honoured, as Parlour takes no certificates.")
# The options of a key that Parlour cannot honour, each with the sentence that says why.
UNHONOURED_OPTIONS = {
    "cert-authority": _NO_CERTIFICATES,
    "principals": _NO_CERTIFICATES,
    "command": lazy("{name} cannot be honoured, as Parlour runs no commands."),
    "environment": lazy("{name} cannot be honoured, as Parlour sets no variables for a guest."),
    "no-touch-required": lazy("{name} cannot be honoured, as Parlour always asks for a touch."),
    "verify-required": lazy("{name} cannot be honoured, as Parlour does not check for a PIN."),
}


def _cannot_honour(name: str) -> str:
    return UNHONOURED_OPTIONS[name].format(name=name)


def _cannot_listen(host: str, port: int, cause: str | None) -> str:
    if cause:
        sentence = _("Cannot listen on {host} port {port}: {cause}.")
    else:
        sentence = _("Cannot listen on {host} port {port}: No such address.")
    return sentence.format(host=printable(host), port=port, cause=cause)


SENTENCES: Sentences = {
    CannotServe.NEEDS_POSIX: lazy("Serving needs Linux, macOS or another POSIX system."),
    CannotServe.NEEDS_PASSWORD: lazy(
        "There is no terminal to ask for a password on. Set $PARLOUR_PASSWORD."
    ),
    CannotServe.HOME_IN_USE: lazy(
        "A server is already running on {path}. Stop it, or set another $PARLOUR_HOME.",
        path=path_name,
    ),
    CannotServe.CANNOT_LOCK: lazy("Cannot lock {path}: {cause}.", path=path_name),
    CannotServe.CANNOT_LISTEN: _cannot_listen,
    CannotServe.HOST_KEY_NOT_KEPT: lazy(
        "Cannot keep the host key in {path}: {cause}.", path=path_name
    ),
    CannotServe.HOST_KEY_DAMAGED: lazy(
        "{path} is no private key. Remove it to have a new one made.", path=path_name
    ),
    CannotServe.KEY_FILE_TOO_BIG: lazy_ngettext(
        "{path} is over {count:,} byte. List only keys.",
        "{path} is over {count:,} bytes. List only keys.",
        path=path_name,
    ),
    CannotServe.KEY_FILE_EMPTY: lazy(
        "{path} holds no public key to let in. Put one on each line.", path=path_name
    ),
    HostWarning.CRASH_SURVIVED: lazy("{report} The rest goes on."),
    HostWarning.NOBODY_CAN_COME_IN: lazy("{why} Nobody can come in."),
    HostWarning.KEY_LINE_SKIPPED: lazy("{path}, line {number} is skipped: {why}", path=path_name),
    Dismissal.DUMB_TERMINAL: lazy("Playing needs a terminal. Connect with ssh -t."),
    Dismissal.NO_PROCESS: lazy("The server has no room for another guest."),
    Dismissal.NAME_REFUSED: lazy(
        "{why} Choose a short, plain one, and connect with: ssh name@host"
    ),
    Dismissal.WRONG_CODES: lazy("Too many wrong codes."),
    Dismissal.SCREEN_BEHIND: lazy("Your screen fell too far behind. Connect again to go on."),
    Dismissal.SCREEN_STOPPED: lazy("Your screen has stopped. Connect again to go on."),
    Dismissal.OWN_SCREEN_STOPPED: lazy(
        "Your screen has stopped, but not the server. Go in again to play on."
    ),
    CodeRefusal.NOT_A_WHOLE_CODE: lazy_ngettext(
        "A rejoin code has {count} character.", "A rejoin code has {count} characters."
    ),
    CodeRefusal.CODE_TOO_SOON: lazy(
        "Too many wrong codes have come from here. Try again in {seconds} s."
    ),
    BadKeyLine.OPEN_QUOTE: lazy("a quote is not closed."),
    BadKeyLine.NOT_A_KEY: lazy(
        "it is not of the form [options] type key [comment], or the key is cut."
    ),
    BadKeyLine.BAD_OPTIONS: lazy(
        'its options must read name,name="value", with every value in quotes.'
    ),
    BadKeyLine.FROM_TWICE: lazy("from is given twice. List the addresses in one."),
    BadKeyLine.NO_PTY: lazy("{name} forbids the terminal that playing needs. Add ,pty after it."),
    BadKeyLine.NO_SUCH_OPTION: lazy("there is no option {name}.", name=quoted),
    BadKeyLine.TAKES_NO_VALUE: lazy("{name} takes no value."),
    BadKeyLine.NEEDS_VALUE: lazy("{name} needs a value."),
    BadKeyLine.BAD_VALUE: lazy("{name} cannot be {value}.", value=quoted),
    BadKeyLine.NOT_AN_ADDRESS: lazy(
        "from takes addresses and networks, not {value}.", value=quoted
    ),
    BadKeyLine.CANNOT_HONOUR: _cannot_honour,
}
