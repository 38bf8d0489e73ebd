"""What a person can do. The keys, the buttons, the bottom line and the help all come from here.

A screen, a widget or a table's controls declares each action once, on the method that does it:

    @action("s", button=lazy("Sort"), help=lazy("Sort the hand."), when=lambda self: self.in_play)
    def sort(self) -> None: ...
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from inspect import isfunction
from typing import Any, NamedTuple, TypeAlias, TypeVar

from textual.message import Message

from parlour.tui.language import Lazy, lazy_pgettext
from parlour.tui.widgets.cursor import FAR, PAGE_STEP

MethodT = TypeVar("MethodT", bound=Callable[..., object])
# One or more keys, as "space enter", or several that each pass the method a value.
Keys: TypeAlias = str | Mapping[str, object]
# A function is given `self` and the key's value, if it has one. It may answer with no words.
Words: TypeAlias = Lazy | Callable[..., str] | None

SIDEWAYS = {"left": -1, "right": 1, "home": -FAR, "end": FAR}
UP_AND_DOWN = {"up": -1, "down": 1}
BY_THE_PAGE = {"pageup": -PAGE_STEP, "pagedown": PAGE_STEP}
CHOOSE = lazy_pgettext("key", "choose")
CONFIRM = lazy_pgettext("key", "confirm")

_CAPS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "esc"}
_MARK = "declared_action"  # the attribute under which a method carries its declaration


class Action(NamedTuple):
    """Something that a person can do now. With neither label nor button, it works unseen."""

    key: str
    do: Callable[[], object]
    label: str = ""  # on the bottom line, where neighbours with one label share it
    button: str = ""
    spare: bool = False  # left off a bottom line that is too full


@dataclass(eq=False, repr=False)
class ActionsChanged(Message, bubble=False):
    """To the widgets that show actions: these are the ones on offer now."""

    actions: Sequence[Action]  # for the bottom line
    buttons: Sequence[Action]
    lit: int | None  # the button that Enter presses

    @property
    def appearance(self) -> object:
        """All but what the actions do, which is made afresh each time and never compares equal."""
        labels = [(each.key, each.label, each.spare) for each in self.actions if each.label]
        return labels, [(each.key, each.button) for each in self.buttons], self.lit


class _Declaration(NamedTuple):
    keys: Mapping[str, tuple[object, ...]]  # each with the arguments that it passes
    also: Mapping[str, tuple[object, ...]]
    label: Words
    button: Words
    help: Lazy | None
    when: Callable[..., object] | None
    spare: bool


def action(
    keys: Keys,
    *,
    also: Keys = "",
    label: Words = None,
    button: Words = None,
    help: Lazy | None = None,  # noqa: A002
    when: Callable[..., object] | None = None,
    spare: bool = False,
) -> Callable[[MethodT], MethodT]:
    """Declare what the method does as an action, on offer always or `when(self)` is true.

    The help lists all the `keys`, and the bottom line the first two. Nothing shows the keys that
    `also` do it. A subclass that overrides the method keeps the action, unless it declares anew.
    """
    declaration = _Declaration(_passing(keys), _passing(also), label, button, help, when, spare)

    def declare(method: MethodT) -> MethodT:
        vars(method)[_MARK] = declaration
        return method

    return declare


# Declares an action that is on offer only while a table's question lists it, by `offer`.
answer = partial(action, when=lambda owner: False)


def offered_by(owner: Any) -> Iterator[Action]:
    """The owner's declared actions that are on offer now: its own class's, then its bases'."""
    for name, declaration in _declarations(owner.__class__).items():
        if declaration.when is None or declaration.when(owner):
            yield from _bound(owner, name, declaration)


def offers(method: Any, **words: Any) -> list[Action]:
    """The actions of a declared method, one for each key, with any other `label` or `button`."""
    owner, name = method.__self__, method.__name__
    actions = _bound(owner, name, _declarations(owner.__class__)[name])
    return [each._replace(**words) for each in actions] if words else actions


def offer(method: Any, **words: Any) -> Action:
    """The action of a declared method's first key."""
    return offers(method, **words)[0]


def action_for(key: str, actions: Iterable[Action]) -> Action | None:
    return next((each for each in actions if each.key == key), None)


def key_help(*owners: type) -> list[tuple[str, str]]:
    """The keys that these classes themselves declare, and their help. One help makes one row."""
    declared: dict[str, _Declaration] = {}
    for owner in owners:
        declared |= {name: new for name, new in _declared_in(owner).items() if name not in declared}
    rows: dict[Lazy, list[str]] = {}
    for declaration in declared.values():
        if declaration.help:
            rows.setdefault(declaration.help, []).append(" ".join(map(cap, declaration.keys)))
    return [("  ".join(caps), str(meaning)) for meaning, caps in rows.items()]


def cap(key: str) -> str:
    """What stands for a key on the screen."""
    return _CAPS.get(key, key)


def _passing(keys: Keys) -> dict[str, tuple[object, ...]]:
    if isinstance(keys, str):
        return dict.fromkeys(keys.split(), ())
    return {key: (value,) for key, value in keys.items()}


def _declared_in(owner: type) -> dict[str, _Declaration]:
    methods = ((name, member) for name, member in vars(owner).items() if isfunction(member))
    return {name: vars(method)[_MARK] for name, method in methods if _MARK in vars(method)}


@cache
def _declarations(owner: type) -> dict[str, _Declaration]:
    """By their methods' names, with those of the bases."""
    found: dict[str, _Declaration] = {}
    for base in owner.__mro__:
        for name, declaration in _declared_in(base).items():
            found.setdefault(name, declaration)
    return found


def _bound(owner: object, name: str, declaration: _Declaration) -> list[Action]:
    method = getattr(owner, name)
    actions = []
    for place, (key, values) in enumerate(declaration.keys.items()):
        label = _read(declaration.label, owner, values) if place < 2 else ""
        button = _read(declaration.button, owner, values)
        actions.append(Action(key, partial(method, *values), label, button, declaration.spare))
    return actions + [Action(key, partial(method, *v)) for key, v in declaration.also.items()]


def _read(words: Words, owner: object, values: tuple[object, ...]) -> str:
    if words is None:
        return ""
    return str(words) if isinstance(words, Lazy) else words(owner, *values)
