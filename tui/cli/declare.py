"""How a command and its options are declared, so that their help follows the language.

Click keeps the words of a command as strings, and finds its own in files of its own. Ours are lazy
messages, and so is all that `--help` or a refusal would else take from click.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

import click

from parlour.tui.language import Lazy, _, ngettext
from parlour.tui.text.words import joined

F = TypeVar("F", bound=Callable[..., Any])
# A message, or a function that fills one in.
Words: TypeAlias = Lazy | Callable[[], str]


def read(words: Words) -> str:
    return words() if callable(words) else str(words)


class Command(click.Command):
    """A command with its `summary` for the list of commands, and the rest of its page of help.

    `about` is the paragraphs at the top, if they are more than the summary. `terms` are words that
    can be typed, with their meanings. `ending` gives the paragraphs below the options.
    """

    allow_extra_args = True  # `parse_args` refuses them

    def __init__(
        self,
        *args: Any,
        summary: Words,
        about: Sequence[Words] = (),
        terms: Mapping[str, Lazy] | None = None,
        ending: Callable[[], Iterable[str]] = tuple,
        **settings: Any,
    ) -> None:
        super().__init__(*args, **settings)
        self.summary = summary
        self.about = about or [summary]
        self.terms = terms or {}
        self.ending = ending

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from parlour.tui.cli.help_page import help_page  # Most runs ask for no help.

        formatter.write("\n\n".join(help_page(self, ctx, formatter.width)))

    def get_short_help_str(self, limit: int = 45) -> str:
        from parlour.tui.cli.help_page import cut_short

        return cut_short(read(self.summary), limit)

    def get_help_option(self, ctx: click.Context) -> click.Option | None:
        if help_option := super().get_help_option(ctx):
            help_option.help = _("Show this message and exit.")
        return help_option

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            left = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            refusal = _("No such option {name}.").format(name=repr(error.option_name))
            raise click.UsageError(_suggesting(refusal, error.possibilities), ctx) from None
        except click.BadOptionUsage as error:
            raise click.UsageError(self._misused(ctx, error.option_name), ctx) from None
        except click.BadParameter as error:
            raise click.UsageError(_bad_parameter(ctx, error), ctx) from None
        if left and not (isinstance(self, click.Group) or ctx.resilient_parsing):
            refusal = ngettext(
                "Got unexpected extra argument ({arguments})",
                "Got unexpected extra arguments ({arguments})",
                len(left),
            )
            ctx.fail(refusal.format(arguments=" ".join(left)))
        return left

    def _misused(self, context: click.Context, name: str) -> str:
        """Why an option is refused that lacks its value, or has one and takes none."""
        options = (each for each in self.get_params(context) if isinstance(each, click.Option))
        if any(each.is_flag and name in each.opts + each.secondary_opts for each in options):
            return _("Option {name} does not take a value.").format(name=repr(name))
        return _("Option {name} requires an argument.").format(name=repr(name))


class Group(Command, click.Group):
    """A command whose first argument names another."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            from difflib import get_close_matches

            refusal = _("No such command {name}.").format(name=repr(args[0]))
            ctx.fail(_suggesting(refusal, get_close_matches(args[0], list(self.commands))))
        return super().resolve_command(ctx, args)


class Option(click.Option):
    """An option whose `help` is translated when it is read, by `--help` or by a shell."""

    def __init__(self, *args: Any, **settings: Any) -> None:
        self._words: Words | None = settings.pop("help", None)
        super().__init__(*args, **settings)

    @property
    def help(self) -> str | None:
        return read(self._words) if self._words else None

    @help.setter  # noqa: A003 (the name is click's)
    def help(self, text: str | None) -> None:
        """Click sets it as the option is made."""


def command(name: str | None = None, **words: Any) -> Callable[[Callable[..., Any]], Command]:
    """The decorator that makes a function a `Command`."""
    return click.command(name, cls=Command, **words)


def option(*names: str, **settings: Any) -> Callable[[F], F]:
    """The decorator that gives a command an `Option`."""
    return click.option(*names, cls=Option, **settings)


class Number(click.IntRange):
    """The type of a whole number, which may have a lower limit, or both limits."""

    @property
    def limits(self) -> str:
        """`1<=x<=256`, or nothing."""
        if self.min is None:
            return ""
        return f"x>={self.min}" if self.max is None else f"{self.min}<=x<={self.max}"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        try:
            number = int(value)
        except ValueError:
            self.fail(_("{value} is not a valid integer.").format(value=repr(value)), param, ctx)
        is_low = self.min is not None and number < self.min
        if is_low or (self.max is not None and number > self.max):
            refusal = _("{value} is not in the range {limits}.")
            self.fail(refusal.format(value=number, limits=self.limits), param, ctx)
        return number


class OneOf(click.Choice[str]):
    """The type of a word from a list, in capitals or small letters."""

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(list(words), case_sensitive=False)

    def get_invalid_choice_message(self, value: Any, ctx: click.Context | None) -> str:
        refusal = _("{value} is not one of {words}.")
        return refusal.format(value=repr(value), words=joined(map(repr, self.choices)))


def _bad_parameter(context: click.Context, error: click.BadParameter) -> str:
    """Why an argument is missed, or why the value of an argument or an option is refused."""
    assert error.param, "click names it"
    name, kind = error.param.get_error_hint(context), error.param.type
    if not isinstance(error, click.MissingParameter):
        return _("Invalid value for {name}: {why}").format(name=name, why=error.message)
    if isinstance(kind, OneOf):
        refusal = _("Missing argument {name}. Choose from: {words}.")
        return refusal.format(name=name, words=joined(kind.choices))
    return _("Missing argument {name}.").format(name=name)


def _suggesting(refusal: str, near: Sequence[str] | None) -> str:
    """A refusal of a name, followed by the names that are near it."""
    if not near:
        return refusal
    names = joined(map(repr, sorted(near)))
    if len(near) == 1:
        return _("{refusal} Did you mean {name}?").format(refusal=refusal, name=names)
    return _("{refusal} (Did you mean one of: {names}?)").format(refusal=refusal, names=names)
