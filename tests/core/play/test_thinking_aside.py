import asyncio
import threading

from parlour.core.play.clock import RealClock
from parlour.core.play.runner import Runner
from tests.support import FakeClock, position

LOOSE = "159m159p19s23467z"
WANTS_A_PENG = "234678m28p155z78s"


class Thinking(FakeClock):
    """A started runner whose hard bots go on thinking until they are told to finish."""

    def __init__(self, table):
        super().__init__()
        self.table, self.thoughts, self.news = table, [], []
        self.runner = Runner(table, self, 1, lambda: self.news.append(self.moves))
        self.runner.start()

    @property
    def moves(self):
        return [f"{step.seat} {step.move}" for step in self.table.steps[1:]]

    def aside(self, work, done):
        self.thoughts.append(lambda: done(work()))

    def finish(self):
        self.thoughts.pop(0)()
        self.advance(1)

    def answer(self, text):
        self.runner.submit(0, self.table.prompts[0].id, self.table.header.game.parse_move(text), 0)


def hiji():
    hands = ["G1 R6 R2 R3", "G2 R7 B8 B9"]
    game = Thinking(position("hiji", hands, players=["Ann", "bot:hard"], top="G6"))
    game.answer("play G1")
    return game


def mahjong(moves=()):
    hands, players = [LOOSE, WANTS_A_PENG], ["Ann", "bot:hard"]
    return Thinking(position("mahjong", hands, players=players, wall="5z", moves=moves))


def test_the_persons_move_is_shown_while_the_bot_thinks_once():
    game = hiji()
    game.runner.hold(True)
    game.runner.hold(False)
    game.advance(60)
    assert game.news[-1] == game.moves == ["0 play G1"]
    assert len(game.thoughts) == 1
    game.finish()
    assert game.news[-1] == ["0 play G1", "1 play G2"]


def test_a_thought_from_before_an_undo_is_dropped():
    game = hiji()
    game.table.undo()
    game.runner.start()
    game.answer("play R6")
    game.finish()
    assert game.moves == ["0 play R6"]
    game.finish()
    assert game.moves == ["0 play R6", "1 play R7"]


def test_a_thought_that_ends_after_the_close_does_nothing():
    game = hiji()
    told = len(game.news)
    game.runner.close()
    game.finish()
    assert (game.moves, len(game.news), game.pending) == (["0 play G1"], told, 0)


def test_a_bot_has_thought_over_a_claim_before_the_discard_is_shown():
    game = mahjong()
    game.answer("discard 5z")
    assert (game.thoughts, game.news) == ([], [[], ["0 discard 5z"]])
    game.advance(1)
    assert game.news[-1] == ["0 discard 5z", "1 peng 5z"]


def test_no_picture_tells_that_a_bot_could_claim_and_did_not(monkeypatch):
    game = mahjong()
    decline = game.table.header.game.parse_move("pass")
    monkeypatch.setattr(game.table, "bot_thinking", lambda *_: lambda: decline)
    game.answer("discard 5z")
    assert game.news == [[], ["0 discard 5z", "1 pass"]]


def test_a_table_that_starts_on_a_bots_claim_has_something_to_show_at_once():
    assert mahjong(["0 discard 5z"]).news


async def test_the_real_clock_works_in_another_thread_and_reports_in_this_one():
    threads = asyncio.get_running_loop().create_future()
    RealClock().aside(
        threading.get_ident, lambda other: threads.set_result((other, threading.get_ident()))
    )
    worker, reporter = await threads
    assert worker != reporter == threading.get_ident()
