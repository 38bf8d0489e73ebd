"""The options and arguments that several commands take."""

from functools import partial

import click

from parlour.core.game.options import declared
from parlour.core.games import GAMES
from parlour.tui.cli.declare import option
from parlour.tui.language import lazy

json_flag = option("--json", "as_json", is_flag=True, help=lazy("Print JSON, one line an answer."))
# This type lets a shell complete the name. `read_file` finds out whether the file can be read.
ANY_FILE = click.Path(readable=False, allow_dash=True)


def _complete_rule(context: click.Context, parameter: click.Parameter, begun: str) -> list[str]:
    """For a shell: the rules of the command's game that begin like this."""
    name = context.params.get("game") or context.command.name or ""
    game = GAMES.get("mahjong" if name in ("analyse", "score") else name)
    rules = declared(game.options).values() if game else ()
    settings = (f"{r.name}={r.spell(not r.default) if r.is_switch else ''}" for r in rules)
    return [setting for setting in settings if setting.startswith(begun)]


rule_option = option(
    "--rule",
    multiple=True,
    metavar="NAME=VALUE",
    shell_complete=_complete_rule,
    help=lazy("Set a rule. Repeatable."),
)


def _remember(context: click.Context, parameter: click.Parameter, value: object) -> None:
    """Keep an option for `launch`. Click shares `meta` between a command and its parent."""
    if value is not None:
        context.meta[str(parameter.name)] = value


launch_option = partial(option, callback=_remember, expose_value=False)
ascii_option = launch_option(
    "--ascii", is_flag=True, default=None, help=lazy("Draw with ASCII alone.")
)
plain_option = launch_option(
    "--plain/--no-plain",
    default=None,
    help=lazy(
        "Play in lines of text, for a screen reader or a pipe, or not, whatever the settings say."
    ),
)
