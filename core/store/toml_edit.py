"""Changing values in a TOML text while keeping its comments and layout."""

import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress

import msgspec


def edited(text: str, changes: Mapping[str, object]) -> str:
    """The text with the changes, or an empty one if the result would mean something else."""
    import tomlkit  # it is slow to load, and most runs change no setting

    changes = msgspec.json.decode(msgspec.json.encode(changes))
    meant = {**tomllib.loads(text), **changes}
    # tomlkit can misplace what it adds to dotted keys. The rules are then written afresh.
    for afresh in False, True:
        with suppress(tomlkit.exceptions.TOMLKitError, ValueError):
            document = tomlkit.parse(text)
            if afresh and "rules" in changes:
                document.pop("rules", None)
            _update(document, changes)
            if tomllib.loads(result := tomlkit.dumps(document)) == meant:
                return result
    return ""


def _update(table: MutableMapping[str, object], changes: Mapping[str, object]) -> None:
    """An inner table is changed key by key, since replacing it would lose its comments."""
    for key, new in changes.items():
        if isinstance(new, dict) and isinstance(old := table.get(key), dict):
            for gone in set(old) - set(new):
                del old[gone]
            _update(old, new)
        elif table.get(key) != new:
            table[key] = new
