"""Changing values in a TOML text while keeping its comments and layout."""

import tomllib
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec


def edited(text: str, changes: Mapping[str, Any]) -> str:
    """Raises `ValueError` rather than give a text that means something else."""
    import tomlkit  # only now: it is slow to load, and keeps a person's comments

    changes = msgspec.json.decode(msgspec.json.encode(changes))
    meant = {**tomllib.loads(text), **changes}
    # tomlkit can misplace what it adds to dotted keys. Those are then written afresh.
    for afresh in (), changes.keys() & {"rules"}:
        with suppress(tomlkit.exceptions.TOMLKitError, ValueError):
            document = tomlkit.parse(text)
            for key in afresh:
                document.pop(key, None)
            for key, value in changes.items():
                _put(document, key, value)
            if tomllib.loads(result := tomlkit.dumps(document)) == meant:
                return result
    raise ValueError(text)


def _put(table: Any, key: str, value: Any) -> None:
    """A table is changed key by key, since replacing it would lose the comments within."""
    if isinstance(value, dict) and isinstance(table.get(key), dict):
        for gone in set(table[key]) - set(value):
            del table[key][gone]
        for inner, new in value.items():
            _put(table[key], inner, new)
    elif table.get(key) != value:
        table[key] = value
