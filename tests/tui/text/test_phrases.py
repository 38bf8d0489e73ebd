"""Every phrase has one sentence, and is made with exactly the facts that the sentence takes."""

import ast
import inspect
from pathlib import Path
from string import Formatter

import parlour.core
from parlour.core.game.phrases import PhraseKind
from parlour.tui.language import Lazy
from parlour.tui.text.phrases import pages

ROOT = Path(parlour.core.__file__).parents[1]
SENTENCES = {kind: sentence for page in pages() for kind, sentence in page.items()}
KINDS = [kind for kinds in PhraseKind.__subclasses__() for kind in kinds]


def uses():
    """Each kind as the source names it, with the facts that it is called with there, if it is."""
    by_name = {f"{type(kind).__name__}.{kind.name}": kind for kind in KINDS}
    for path in [*ROOT.glob("core/**/*.py"), *ROOT.glob("tui/**/*.py")]:
        nodes = [] if "text" in path.parts else list(ast.walk(ast.parse(path.read_bytes())))
        calls = {node.func: node.keywords for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if isinstance(node, ast.Attribute) and (kind := by_name.get(ast.unparse(node))):
                yield kind, {fact.arg for fact in calls[node]} if node in calls else None


def facts_of(sentence):
    """A `partial` may hand the facts that it does not name to the function that it was given."""
    if isinstance(sentence, Lazy):
        texts = Formatter().parse(sentence.message + sentence.several)
        return {place for _, place, _, _ in texts if place} | (
            {"count"} if sentence.several else set()
        )
    facts = set()
    for name, parameter in inspect.signature(sentence).parameters.items():
        facts |= facts_of(sentence.args[0]) if parameter.kind == parameter.VAR_KEYWORD else {name}
    return facts


def test_every_kind_has_a_sentence_of_its_own():
    assert sorted(KINDS) == sorted(SENTENCES)


def test_every_kind_is_used_and_is_given_the_facts_of_its_sentence():
    used = list(uses())
    assert {kind for kind, _ in used} == set(KINDS)
    for kind, facts in used:
        wanted = facts_of(SENTENCES[kind])
        if facts and None in facts:  # the rest come by `**`, and show only when it is worded
            assert facts - {None} < wanted, kind
        else:
            assert facts in (None, wanted), kind
