"""A game as JSON Lines: a header, then one line for each move."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from parlour.core.game.errors import (
    ParlourError,
    RecordError,
    SetupError,
    printable,
    quoted,
    suggestion,
)
from parlour.core.game.options import declared, read_options
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import Header, History, Step
from parlour.core.play.players import Player, read_players
from parlour.core.play.table import Table
from parlour.core.records import jsonl

FORMAT = 1

_BOT = re.compile(r"bot:([a-z]{1,12})")


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class _Outcome(Struct, kw_only=True, omit_defaults=True):
    """What Parlour adds to a line, and a person need not."""

    undos: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    shuffles: list[str] = []
    events: list[Any] | None = None


class _HeaderLine(_Outcome):
    format: int
    game: str
    players: list[str]
    seed: int | None = None
    rules: dict[str, Any] | None = None
    setup: dict[str, Any] | None = None
    practice: bool = False


class _MoveLine(_Outcome):
    seat: int
    move: str
    seconds: Annotated[float, Meta(ge=0, le=3600)] | None = None


def line(header: Header, step: Step) -> str:
    """One step, with all that it takes to replay it without the seed, the bots or the rules."""
    entry: _Outcome
    if step.seat is None:
        players = [str(player) for player in header.players]
        rules, setup = msgspec.to_builtins((header.options, header.setup))
        entry = _HeaderLine(
            FORMAT, header.game.name, players, header.seed, rules, setup, header.practice
        )
    else:
        entry = _MoveLine(step.seat, str(step.move), step.seconds)
    entry.undos, entry.events = step.undos, list(step.events)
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
        raise ParlourError(f"{history.objection} It can be watched, but not played on.")
    return history


def replay(data: bytes) -> Iterator[History]:
    """The game after the deal and again after each move, until a `RecordError`."""
    history = None
    for number, text in jsonl.lines(data):
        try:
            history = _begin(text, number) if history is None else _go_on(history, text, number)
        except ParlourError as error:
            raise RecordError(str(error), number) from None
        except RecursionError:
            raise RecordError("The line has too many brackets within brackets.", number) from None
        yield history


def _begin(text: str, number: int) -> History:
    version = jsonl.decode(text, _Version, "header").format
    if version > FORMAT:
        raise ParlourError(f"The record has format {quoted(version)}: it needs a newer Parlour.")
    entry = jsonl.decode(text, _HeaderLine, "header")
    try:
        header = _read_header(entry)
        stored = _stored(header, entry)
        return _compared(Table(header, stored.shuffles), stored, entry)
    except ParlourError as error:
        if entry.events is None:
            raise
        header = _read_header(entry, lenient=True)
        return _view(History(header, [], _objection(number, error)), _stored(header, entry))


def _go_on(history: History, text: str, number: int) -> History:
    header, entry = history.header, jsonl.decode(text, _MoveLine, "move")
    if entry.seat not in range(len(header.players)):
        raise header.no_such_seat()
    stored = _stored(header, entry)
    if isinstance(history, Table):
        before = len(history.steps)
        try:
            move = header.game.parse_move(entry.move)
            history.play(entry.seat, move, entry.seconds, stored.shuffles)
            return _compared(history, stored, entry)
        except ParlourError as error:
            if entry.events is None:
                raise
            history = History(header, history.steps[:before], _objection(number, error))
    if entry.events is None:
        raise ParlourError(f"{history.objection} No move can be added to it.")
    return _view(history, stored)


def _stored(header: Header, entry: _Outcome) -> Step:
    events = jsonl.convert(entry.events or [], header.game.events, "events")
    shuffles = [tuple(pieces.split()) for pieces in entry.shuffles]
    if isinstance(entry, _MoveLine):
        move = printable(entry.move[:200])
        return Step(events, shuffles, entry.seat, move, entry.seconds, entry.undos)
    return Step(events, shuffles, undos=entry.undos)


def _compared(table: Table, stored: Step, entry: _Outcome) -> Table:
    if entry.events is not None and list(table.steps[-1].events) != stored.events:
        raise ParlourError("It leads to other events than those recorded.")
    table.mark_undos(stored.undos)
    return table


def _objection(number: int, error: ParlourError) -> str:
    return f"Today's rules disagree with line {number} of this game: {error}"


def _view(history: History, step: Step) -> History:
    """Add a step on the word of its events alone, if they make a game that can be shown."""
    try:
        history.add(step)
    except (LookupError, ValueError):
        raise ParlourError(f"{history.objection} Its events do not fit together either.") from None
    return history


def _read_header(entry: _HeaderLine, *, lenient: bool = False) -> Header:
    """A `lenient` header is only for viewing: it puts up with rules and bots that are gone."""
    game = GAMES.get(unicodedata.normalize("NFKC", entry.game).strip().lower())
    if game is None:
        raise ParlourError(
            f"There is no game {quoted(entry.game)}. {suggestion(entry.game, GAMES)}"
        )
    known = msgspec.structs.fields(game.setup)
    for key in set(entry.setup or ()) - {field.name for field in known}:
        hint = suggestion(key, (field.name for field in known))
        raise ParlourError(f"The setup has no key {quoted(key)}. {hint}")
    rules = entry.rules or {}
    setup = jsonl.convert(entry.setup or {}, game.setup, "setup", strict=False)
    return Header(
        game,
        (recorded_players if lenient else read_players)(game, entry.players),
        read_options(game.options, _known_rules(game, rules) if lenient else rules),
        entry.seed or 0,
        None if setup == game.setup() else setup,
        entry.practice,
    )


def recorded_players(game: AnyGame, entries: list[str]) -> tuple[Player, ...]:
    """The players of a game that has been played, even by bots that this Parlour lacks."""
    bots = [_BOT.fullmatch(entry) for entry in entries]
    plain = ["bot" if bot else entry for bot, entry in zip(bots, entries, strict=True)]
    return tuple(
        Player(player.name, bot[1]) if bot else player
        for bot, player in zip(bots, read_players(game, plain), strict=True)
    )


def _known_rules(game: AnyGame, rules: dict[str, Any]) -> dict[str, Any]:
    known = {}
    for name in rules.keys() & declared(game.options).keys():
        with suppress(SetupError):
            known[name] = declared(game.options)[name].read(rules[name])
    return known
