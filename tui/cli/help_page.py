"""A command's page of `--help`. It is laid out in cells, where click would count characters."""

from collections.abc import Iterator, Mapping

import click

from parlour.tui.cli.declare import Command, Number, read
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Span, aligned, unstyled
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.terminal.cells import cell_count

_INDENT = 2
_GAP = 2  # between a name and its meaning
_WIDEST_NAME = 30  # a wider one has its meaning on the next row


def help_page(command: Command, context: click.Context, width: int) -> Iterator[str]:
    """Its paragraphs and lists, in their order."""
    usage = " ".join([context.command_path, *command.collect_usage_pieces(context)])
    yield _("Usage: {command}").format(command=usage)
    for words in command.about:
        yield _paragraph(read(words), width)
    if command.terms:
        terms = {term: str(meaning) for term, meaning in command.terms.items()}
        yield _definitions(terms, width, gap=3)
    options = dict(_options(command, context))
    yield "\n".join([pgettext("title", "Options:"), _definitions(options, width)])
    if isinstance(command, click.Group):
        names = command.list_commands(context)
        room = width - max(map(cell_count, names)) - 3 * _GAP
        summaries = {name: command.commands[name].get_short_help_str(room) for name in names}
        yield "\n".join([pgettext("title", "Commands:"), _definitions(summaries, width)])
    for text in command.ending():
        yield _paragraph(text, width)


def cut_short(text: str, room: int) -> str:
    """As many of its words as fit in one row."""
    return text if cell_count(text) <= room else f"{_rows(text, room - 3)[0]}..."


def _options(command: Command, context: click.Context) -> Iterator[tuple[str, str]]:
    """Each option as it is typed, and its meaning with its default and its limits."""
    for option in command.get_params(context):
        if isinstance(option, click.Option) and (record := option.get_help_record(context)):
            notes = []
            if option.show_default:
                notes.append(_("default: {value}").format(value=option.default))
            if isinstance(option.type, Number) and option.type.limits:
                notes.append(option.type.limits)
            bracket = f"[{'; '.join(notes)}]" if notes else ""
            yield record[0], "  ".join(filter(None, [option.help, bracket]))


def _paragraph(text: str, width: int) -> str:
    return "\n".join(" " * _INDENT + row for row in _rows(text, width - _INDENT))


def _definitions(meanings: Mapping[str, str], width: int, gap: int = _GAP) -> str:
    """Names in one column, and their meanings in another."""
    column = min(max(map(cell_count, meanings)), _WIDEST_NAME) + gap
    lines = []
    for name, meaning in meanings.items():
        rows = _rows(meaning, width - column - _INDENT)
        if cell_count(name) + gap > column:
            rows.insert(0, "")
        lines += [aligned(name, column) + rows[0], *(" " * column + row for row in rows[1:])]
    return "\n".join(" " * _INDENT + line.rstrip() for line in lines)


def _rows(text: str, room: int) -> list[str]:
    return [unstyled(row).rstrip() for row in wrapped([Span(text)], room)]
