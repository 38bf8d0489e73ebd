"""A game as JSON Lines: a header, then one line for each move."""

import codecs
import re
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from parlour.core.errors import ParlourError, RecordError, printable, quoted, suggestion
from parlour.core.games import GAMES
from parlour.core.options import read_options
from parlour.core.players import read_players
from parlour.core.table import Header, Table

FORMAT = 1
MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

T = TypeVar("T")


class _Version(Struct):
    format: Annotated[int, Meta(ge=1)]


class _HeaderLine(Struct):
    game: str
    players: list[str]
    seed: int | None = None
    rules: dict[str, Any] | None = None
    setup: dict[str, Any] | None = None


class _MoveLine(Struct):
    seat: int
    move: str


def load(data: bytes) -> Table:
    """The table at the end of a record, or `RecordError`."""
    *_, table = replay(data)
    return table


def replay(data: bytes) -> Iterator[Table]:
    """One table, given after the deal and again after each move, until a `RecordError`."""
    table = None
    for number, line in _lines(data):
        try:
            if table is None:
                table = Table(_read_header(line))
            else:
                entry = _decode(line, _MoveLine, "move")
                table.play(entry.seat, table.header.game.parse_move(entry.move))
        except ParlourError as error:
            raise RecordError(str(error), number) from None
        yield table


def _lines(data: bytes) -> list[tuple[int, str]]:
    """The lines that hold anything, each with its number."""
    if len(data) > MAX_BYTES:
        raise RecordError(f"A record is at most {MAX_BYTES // 1_000_000} MB.", 1)
    text = _text(data).replace("\r\n", "\n").replace("\r", "\n")
    lines: list[tuple[int, str]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line := line.strip():
            if len(lines) > MAX_MOVES:
                raise RecordError(f"A record holds at most {MAX_MOVES:,} moves.", number)
            lines.append((number, line))
    if not lines:
        raise RecordError("The record is empty: its first line should be a header.", 1)
    return lines


def _text(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise RecordError("This is not UTF-8 or UTF-16 text. Save it as UTF-8.", line) from None


def _encoding(data: bytes) -> str:
    # A record starts with an ASCII character, so a zero byte gives UTF-16 away.
    if data.startswith((codecs.BOM_UTF16_BE, b"\0")):
        return "utf-16-be"
    if data.startswith(codecs.BOM_UTF16_LE) or data[1:2] == b"\0":
        return "utf-16-le"
    return "utf-8"


def _read_header(line: str) -> Header:
    version = _decode(line, _Version, "header").format
    if version > FORMAT:
        raise ParlourError(f"The record has format {quoted(version)}: it needs a newer Parlour.")
    header = _decode(line, _HeaderLine, "header")
    game = GAMES.get(header.game.lower())
    if game is None:
        hint = suggestion(header.game, GAMES)
        raise ParlourError(f"There is no game {quoted(header.game)}. {hint}")
    return Header(
        game,
        read_players(game, header.players),
        read_options(game.options, header.rules or {}),
        header.seed or 0,
        _read_setup(header.setup, game.setup) if header.setup else None,
    )


def _read_setup(given: dict[str, Any], kind: type[Any]) -> Any:
    known = kind.__struct_fields__
    for key in given:
        if key not in known:
            raise ParlourError(f"The setup has no key {quoted(key)}. {suggestion(key, known)}")
    try:
        return msgspec.convert(given, kind)
    except msgspec.ValidationError as error:
        raise ParlourError(f"Bad setup: {_plain(error)}.") from None


def _decode(line: str, kind: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except msgspec.ValidationError as error:
        raise ParlourError(f"Bad {what}: {_plain(error)}.") from None
    except (msgspec.DecodeError, RecursionError, ValueError):
        raise ParlourError(f"The {what} is not one whole line of JSON: {quoted(line)}.") from None


def _plain(error: msgspec.ValidationError) -> str:
    """msgspec's complaint, in the words of someone who writes JSON by hand."""
    text = re.sub(r"Object missing required field `(\w+)`", r'"\1" is missing', str(error))
    text = re.sub(r" - at `\$\.?(.*)`", r' for "\1"', text).replace(" | null", "")
    words = {"int": "a whole number", "str": "text", "array": "a list", "float": "a decimal"}
    words |= {"object": "an object", "bool": "true or false", "null": "null"}
    text = re.sub(r"`(\w+)`", lambda match: words.get(match[1], match[1]), text)
    return printable(text[0].lower() + text[1:200])
