"""Rewrites the tables of rules in rules.md from their declarations in core/*/options.py."""

import re
from pathlib import Path

from parlour.core.game.options import declared
from parlour.core.games import GAMES
from parlour.tui.text.table_rules import rule_meaning

PAGE = Path(__file__).with_name("rules.md")


def table(options: type) -> str:
    rows = ["| Rule | Values | Default | Meaning |", "| --- | --- | --- | --- |"]
    for name, rule in declared(options).items():
        values = "on, off" if rule.is_switch else ", ".join(map(str, rule.values))
        if isinstance(rule.values, range):
            values = f"{rule.values[0]} to {rule.values[-1]}"
        rows.append(f"| `{name}` | {values} | {rule.spell(rule.default)} | {rule_meaning(rule)} |")
    return "\n".join(rows)


def refreshed(page: str) -> str:
    """The page with each game's table between its markers."""
    for name, game in GAMES.items():
        start, end = f"<!-- {name} rules -->", "<!-- end -->"
        found = re.search(f"{start}.*?{end}", page, re.DOTALL)
        if not found:
            raise SystemExit(f"{PAGE.name} has no {start} followed by {end}.")
        page = page.replace(found[0], f"{start}\n\n{table(game.options)}\n\n{end}")
    return page


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text("utf-8")), "utf-8", newline="\n")
