"""Every message is written so that it can be translated."""

import ast
import doctest
from functools import cache
from string import Formatter

import pytest

from parlour.tui import language
from tests.language.catalog import KEYWORDS, ROOT, SOURCES, made_up_catalog, messages, speaking

AT_ONCE = "_", "pgettext", "ngettext", "npgettext"
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp


@cache
def modules():
    paths = (path for path in SOURCES if path.name != "language.py")
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def calls(nodes, names):
    found = (node for node in nodes if isinstance(node, ast.Call))
    return [call for call in found if isinstance(call.func, ast.Name) and call.func.id in names]


def run_with(node, leaving_out=()):
    """The nodes that run when this one does, which a function's body does not."""
    yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, FUNCTIONS):
        children = [*getattr(node, "decorator_list", ()), *node.args.defaults]
    for child in children:
        if not isinstance(child, leaving_out):
            yield from run_with(child, leaving_out)


def texts_of(call):
    """The arguments that are messages: one, or a singular and a plural."""
    first = "pgettext" in call.func.id
    count = 2 if call.func.id.endswith(("ngettext", "npgettext")) else 1
    return call.args[first : first + count]


def places(message):
    return {place for _, place, _, _ in Formatter().parse(message) if place is not None}


def faults(find):
    return [f"{name}:{node.lineno}" for name, tree in modules().items() for node in find(tree)]


def not_written_out(tree):
    marked = calls(ast.walk(tree), KEYWORDS)
    return [text for call in marked for text in texts_of(call) if type(text) is not ast.Constant]


def translated_at_import(tree):
    return calls(run_with(tree), AT_ONCE)


def translated_where_the_mark_is_a_variable(tree):
    found = []
    for function in (node for node in ast.walk(tree) if isinstance(node, FUNCTIONS)):
        body = function.body if isinstance(function.body, list) else [function.body]
        nodes = (node for part in body for node in run_with(part, COMPREHENSIONS))
        names = [node.id for node in nodes if type(getattr(node, "ctx", None)) is ast.Store
                 and isinstance(node, ast.Name)]  # fmt: skip
        if "_" in (*names, *(argument.arg for argument in function.args.args)):
            found += calls((node for part in body for node in ast.walk(part)), ["_"])
    for loop in (node for node in ast.walk(tree) if isinstance(node, COMPREHENSIONS)):
        targets = (node for part in loop.generators for node in ast.walk(part.target))
        if any(isinstance(node, ast.Name) and node.id == "_" for node in targets):
            found += calls(ast.walk(loop), ["_"])
    return found


def filled_with_other_facts(tree):
    """Only where the message and its facts stand together, as `.format` or `filled` has them."""
    found = []
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        is_format = isinstance(call.func, ast.Attribute) and call.func.attr == "format"
        sentence = (
            [call.func.value] if is_format else call.args[:1] * len(calls([call], ["filled"]))
        )
        given = {fact.arg for fact in call.keywords}
        for marked in calls(sentence, AT_ONCE):
            wanted = set().union(*(places(text.value) for text in texts_of(marked)))
            found += [call] if None not in given and not wanted <= given else []
    return found


CHECKS = {
    not_written_out: '_(f"{name} wins")',
    translated_at_import: 'class Lobby:\n TITLE = _("Lobby")',
    translated_where_the_mark_is_a_variable: 'def title(pair):\n a, _ = pair\n return _("Lobby")',
    filled_with_other_facts: '_("{name} wins").format(who=1)',
}


@pytest.mark.parametrize("find", CHECKS, ids=lambda find: find.__name__)
def test_no_message_is(find):
    assert find(ast.parse(CHECKS[find])), "the check must see its own example"
    assert faults(find) == []


def texts():
    return [text for _, each in messages() for text in ([each] if isinstance(each, str) else each)]


def test_every_place_has_a_name():
    assert [text for text in texts() if not all(map(str.isidentifier, places(text)))] == []


def test_no_message_is_a_piece_to_be_glued_on():
    assert [text for text in texts() if text != text.strip(" ") or text[0] in ",.;:"] == []


def test_a_lazy_message_follows_the_language():
    context, english = next(each for each in messages() if isinstance(each[1], str))
    message = language.lazy_pgettext(context or "", english)
    with speaking(made_up_catalog()):
        assert not str(message).isascii()
    assert str(message) == english


def test_the_examples_of_the_marks_hold():
    failed, tried = doctest.testmod(language)
    assert (failed, tried > 0) == (0, True)
