"""Changing one value in a TOML text. All else stays as it is, comments and mistakes too."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from operator import eq

from parlour.core.store.toml_statements import Keys, Statement, folded, statements


def differences(old: object, new: object, path: Keys = ()) -> Iterator[tuple[Keys, object]]:
    """The edits that turn one value into another. None stands for a key that is not there."""
    if isinstance(old, Mapping) and not isinstance(new, Mapping):
        new = {}
    if isinstance(new, Mapping) and (new or isinstance(old, Mapping)):
        old = old if isinstance(old, Mapping) else {}
        for key in {**old, **new}:
            yield from differences(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield path, new


def edited(text: str, path: Keys, value: object) -> str:
    """The text with this value under these keys, or without them if the value is None."""
    end = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
    parts = statements(text if text.endswith(("\r", "\n")) else text + end)
    texts = [part.text for part in parts]
    is_set = False
    for place, part in enumerate(parts):
        if not part.path or _shared(part.path, path) < len(part.path):
            continue
        rest = path[len(part.path) :]
        if rest and not isinstance(part.value(), dict):
            continue  # it is a mistake, which is the person's to mend
        comments = "".join(comment + end for comment in part.comments)
        if rest:
            body = _written(_with(part.value(), rest, value))
            texts[place] = comments + part.lead + body + part.tail
        elif value is None:
            texts[place] = comments + (part.tail.lstrip() if "#" in part.tail else "")
        elif not is_set:
            texts[place] = comments + part.lead + _written(value) + part.tail
        is_set = True
    if not is_set and value is not None:
        place, lines = _addition(parts, path, value)
        texts.insert(place, "".join(line + end for line in lines))
    return "".join(texts)


def _addition(parts: list[Statement], path: Keys, value: object) -> tuple[int, list[str]]:
    """Where a new key goes, and its lines. TOML lets a table be made in only one way and place."""
    table = path if value == {} else path[:-1]
    for place, part in reversed(list(enumerate(parts, 1))):
        if part.table is None or not (part.keys or part.is_header):
            continue
        depth = len(part.table)
        is_in_table = _shared(part.table, table) == depth == len(table)
        if is_in_table and value == {}:
            return place, []
        if is_in_table or (part.keys[1:] and _shared(part.path[:-1], table) > depth):
            return place, [f"{_dotted(path[depth:])} = {_written(value)}"]
    lines = [] if value == {} else [f"{_dotted(path[-1:])} = {_written(value)}"]
    if table:
        return len(parts), ["", f"[{_dotted(table)}]", *lines]
    # It goes before the first table, and before the comments that stand right over that.
    place = next((n for n, part in enumerate(parts) if part.is_header), len(parts))
    while 0 < place < len(parts) and not parts[place - 1].body and "#" in parts[place - 1].tail:
        place -= 1
    return place, lines


def _shared(one: Keys, other: Keys) -> int:
    """How many keys the two begin with alike."""
    return sum(takewhile(bool, map(eq, map(folded, one), map(folded, other))))


def _with(table: object, path: Keys, value: object) -> dict[str, object]:
    """A copy of an inline table, with the value under these keys."""
    copy = dict(table) if isinstance(table, dict) else {}
    key = next((key for key in copy if folded(key) == folded(path[0])), path[0])
    if path[1:]:
        copy[key] = _with(copy.get(key), path[1:], value)
    elif value is None:
        copy.pop(key, None)
    else:
        copy[key] = value
    return copy


def _dotted(keys: Keys) -> str:
    return ".".join(key if re.fullmatch(r"[\w-]+", key, re.A) else _written(key) for key in keys)


def _written(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_dotted((k,))} = {_written(v)}' for k, v in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_written, value))}]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    return str(value)
