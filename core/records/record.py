"""A game as JSON Lines: a header, then one line for each move."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Annotated, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from parlour.core.game.errors import ParlourError, RecordError, SetupError
from parlour.core.game.options import declared, read_options
from parlour.core.game.protocols import AnyGame, Event
from parlour.core.games import GAMES
from parlour.core.play.history import Header, History, Step
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.records.entries import Entry, entries
from parlour.core.records.refusals import BadRecord

FORMAT = 1
MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

T = TypeVar("T")


class _Version(Struct):
    """As much of a header as every format will have."""

    format: Annotated[int, Meta(ge=1)]


class _Outcome(Struct, kw_only=True, omit_defaults=True):
    """What Parlour adds to a line, and a person need not."""

    undos: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    shuffles: list[str] = []
    events: list[object] | None = None


class _HeaderLine(_Outcome):
    """The first line: who plays what, by which rules, and the deal."""

    format: int
    game: str
    players: list[str]
    seed: int | None = None
    rules: dict[str, object] | None = None
    setup: dict[str, object] | None = None
    practice: bool = False


class _MoveLine(_Outcome):
    """Each later line: one seat's move."""

    seat: int
    move: str
    seconds: Annotated[float, Meta(ge=0, le=3600)] | None = None


def line(header: Header, step: Step) -> str:
    """One step, with all that it takes to replay it without the seed, the bots or the rules."""
    entry: _Outcome
    if step.seat is None:
        players = [str(player) for player in header.players]
        rules = msgspec.to_builtins(header.options)
        setup = msgspec.to_builtins(header.setup)
        entry = _HeaderLine(
            FORMAT, header.game.name, players, header.seed, rules, setup, header.practice
        )
    else:
        entry = _MoveLine(step.seat, str(step.move), step.seconds)
    entry.undos = step.undos
    entry.events = list(step.events)
    entry.shuffles = [" ".join(pieces) for pieces in step.shuffles]
    return msgspec.json.encode(entry).decode()


def write(history: History) -> str:
    return "".join(line(history.header, step) + "\n" for step in history.steps)


def read(data: bytes) -> History:
    """The game at the end of a record: a `Table`, unless today's rules disagree with it."""
    *_, history = replay(data)
    return history


def load(data: bytes) -> Table:
    """The table at the end of a record, which must be one that can be played on."""
    history = read(data)
    if not isinstance(history, Table):
        raise ParlourError(BadRecord.CANNOT_PLAY_ON(why=history.objection))
    return history


def replay(data: bytes) -> Iterator[History]:
    """The game after the deal and again after each move, until a `RecordError`."""
    history = None
    for number, text in _entries(data):
        try:
            history = _begin(text, number) if history is None else _go_on(history, text, number)
        except ParlourError as error:
            raise RecordError(error.phrase, number) from None
        except RecursionError:
            raise RecordError(BadRecord.TOO_MANY_BRACKETS(), number) from None
        yield history


def _entries(data: bytes) -> Iterator[Entry]:
    """A record's entries. All are found first, so that too many are refused at once."""
    if len(data) > MAX_BYTES:
        raise RecordError(BadRecord.TOO_MANY_BYTES(most=MAX_BYTES), 1)
    found: list[Entry] = []
    try:
        for entry in islice(entries(data), MAX_MOVES + 2):
            found.append(entry)
    except RecordError:
        yield from found  # a mistake in one of these comes first
        raise
    if len(found) > MAX_MOVES + 1:
        raise RecordError(BadRecord.TOO_MANY_MOVES(count=MAX_MOVES), found[-1].line)
    if not found:
        raise RecordError(BadRecord.RECORD_EMPTY(), 1)
    yield from found


def _decode(text: str, kind: type[T], part: str) -> T:
    """Read one part of a record. Other programs write the number 1 as `1.0` or `"1"`."""
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.ValidationError as error:
        raise ParlourError(BadRecord.WRONG_JSON(part=part, cause=str(error))) from None
    except (msgspec.DecodeError, RecursionError, ValueError):  # such as NaN, which Python allows
        raise ParlourError(BadRecord.NOT_JSON(near=text)) from None


def _convert(value: object, kind: type[T], part: str) -> T:
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise ParlourError(BadRecord.WRONG_JSON(part=part, cause=str(error))) from None


def _begin(text: str, number: int) -> History:
    """The game that a header begins: only for viewing, if today's rules would deal otherwise."""
    version = _decode(text, _Version, "header").format
    if version > FORMAT:
        raise ParlourError(BadRecord.NEWER_FORMAT(version=version))
    entry = _decode(text, _HeaderLine, "header")
    try:
        header = _read_header(entry)
        recorded = _recorded_step(header, entry)
        return _checked(Table(header, recorded.shuffles), recorded, entry)
    except ParlourError as error:
        if entry.events is None:
            raise
        header = _read_header(entry, lenient=True)
        objection = BadRecord.RULES_DISAGREE(line=number, reason=error.phrase)
        return _add_for_viewing(History(header, [], objection), _recorded_step(header, entry))


def _go_on(history: History, text: str, number: int) -> History:
    """The game with one more move: only for viewing, from the first that today's rules refuse."""
    header = history.header
    entry = _decode(text, _MoveLine, "move")
    header.check_seat(entry.seat)
    recorded = _recorded_step(header, entry)
    if isinstance(history, Table):
        before = len(history.steps)
        try:
            move = header.game.parse_recorded(entry.move, header.setup)
            history.play(entry.seat, move, entry.seconds, recorded.shuffles)
            return _checked(history, recorded, entry)
        except ParlourError as error:
            if entry.events is None:
                raise
            objection = BadRecord.RULES_DISAGREE(line=number, reason=error.phrase)
            history = History(header, history.steps[:before], objection)
    if entry.events is None:
        raise ParlourError(BadRecord.CANNOT_ADD_MOVE(why=history.objection))
    return _add_for_viewing(history, recorded)


def _recorded_step(header: Header, entry: _Outcome) -> Step:
    events = _convert(entry.events or [], cast(type[list[Event]], header.game.events), "events")
    shuffles = [tuple(pieces.split()) for pieces in entry.shuffles]
    if isinstance(entry, _MoveLine):
        move = "".join(filter(str.isprintable, entry.move[:200]))
        return Step(events, shuffles, entry.seat, move, entry.seconds, entry.undos)
    return Step(events, shuffles, undos=entry.undos)


def _checked(table: Table, recorded: Step, entry: _Outcome) -> Table:
    """The table, if its last step came out as it was recorded."""
    if entry.events is not None and list(table.steps[-1].events) != recorded.events:
        raise ParlourError(BadRecord.OTHER_EVENTS())
    table.mark_undos(recorded.undos)
    return table


def _add_for_viewing(history: History, step: Step) -> History:
    """Add a step on the word of its events alone, if they make a game that can be shown."""
    try:
        history.add(step)
    except (LookupError, ValueError):
        raise ParlourError(BadRecord.EVENTS_DO_NOT_FIT(why=history.objection)) from None
    return history


def _read_header(entry: _HeaderLine, *, lenient: bool = False) -> Header:
    """The game that a first line names. If `lenient`, for viewing, unknown rules and bots pass."""
    game = GAMES.get(unicodedata.normalize("NFKC", entry.game).strip().lower())
    if game is None:
        raise ParlourError(BadRecord.UNKNOWN_GAME(name=entry.game, known=list(GAMES)))
    known = game.setup.__struct_fields__
    for key in entry.setup or ():
        if key not in known:
            raise ParlourError(BadRecord.UNKNOWN_SETUP_KEY(key=key, known=known))
    rules = entry.rules or {}
    setup = _convert(entry.setup or {}, game.setup, "setup")
    return Header(
        game,
        read_players(game, entry.players, any_level=lenient),
        read_options(game.options, _known_rules(game, rules) if lenient else rules),
        entry.seed or 0,
        None if setup == game.setup() else setup,
        entry.practice,
    )


def _known_rules(game: AnyGame, rules: dict[str, object]) -> dict[str, object]:
    known: dict[str, object] = {}
    for name in rules.keys() & declared(game.options).keys():
        with suppress(SetupError):
            known[name] = declared(game.options)[name].read(rules[name])
    return known
