"""All that whole games of HIJI say follows the language, as do the names of unnamed people."""

import random
import re

import pytest

from parlour.core.games import GAMES
from parlour.core.hiji.moves import Call, Challenge, CheatPeek, Late
from parlour.core.hiji.options import Options
from parlour.core.play.history import Header
from parlour.core.play.players import Player
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import unstyled
from parlour.tui.text.hiji.inline import chip
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.hiji.plain import HijiVoice
from parlour.tui.text.log import read_back
from parlour.tui.text.seats import shown_name
from tests.language.catalog import made_up_catalog, speaking

PLAYERS = Player("You"), Player("B", "easy"), Player("C", "easy")
RULES = {
    "usual": Options(),
    "wild": Options(target=100, challenge=True, seven_zero=True, false_call=True, cheat=True),
}


def said_in_a_game(options, seed):
    """Every question and choice put to the first seat, and then its log."""
    chance = random.Random(seed)
    voice = HijiVoice()
    table = Table(Header(GAMES["hiji"], PLAYERS, options, seed))
    view = Viewpoint(table.header.board(0), PLAYERS, [0], shown_name)
    told = 0
    while not table.over and told < 150:
        for step in table.told(0, told):
            view.add(step)
        told = len(table.steps)
        ((seat, prompt),) = table.prompts.items()
        if seat == 0:
            yield from (*voice.table(view), *voice.question(view, prompt.moves))
        rare = [move for move in (Call(), Late(), Challenge(), CheatPeek()) if move in prompt.moves]
        table.play(seat, chance.choice([table.bot_move(seat), *rare]))
    for _, narration in read_back(view, narrate):
        yield from map(unstyled, (narration.sentence, narration.last_did))


@pytest.mark.parametrize("rules", RULES)
def test_no_english_is_left(rules):
    with speaking(made_up_catalog()):
        said = [text for seed in range(3) for text in said_in_a_game(RULES[rules], seed)]
    assert len(said) > 100
    assert [text for text in said if re.search("[A-Za-z]{2}", text)] == []


@pytest.mark.parametrize(("reader", "english"), [(0, "You"), (1, "Player 1")])
def test_a_person_with_no_name_is_named_in_the_readers_language(reader, english):
    assert shown_name(PLAYERS, 0, reader) == english
    with speaking(made_up_catalog()):
        assert not re.search("[A-Za-z]", shown_name(PLAYERS, 0, reader))
        assert str(PLAYERS[0]) == "You"


def test_the_voice_names_cards_afresh_when_the_language_changes():
    voice = HijiVoice()
    assert voice.names[chip("R5").text] == "red 5"
    with speaking(made_up_catalog()):
        assert voice.notation[voice.names[chip("R5").text]] == "R5"
        assert not voice.names[chip("R5").text].isascii()
