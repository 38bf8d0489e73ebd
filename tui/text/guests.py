"""What a guest's own process says, mostly in its lobby."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.options import TableOptions, declared, non_default
from parlour.core.games import GAMES
from parlour.core.hub.messages import Plan, Said, SeatSummary, TableSummary, Waiting
from parlour.core.play.link import Company
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.help import Topic, entry, section
from parlour.tui.text.setup import rule_label, value_label
from parlour.tui.text.table_rules import RULE_HELP
from parlour.tui.text.words import counted, listed

TITLE = "Parlour"
TITLE_ON_YOUR_TURN = "Your turn - Parlour"
CRASHED = "Your screen has crashed, but not your table. Connect again to go on."
NO_TABLES = "No table is open yet."
YOUR_CODE = "Your rejoin code"
RULES = "Rules"
PLAY_GOES_ON = "The next has been dealt, and its clock is running."


def welcome(you: str, here: Sequence[str]) -> Line:
    others = [name for name in here if name != you]
    company = f"Also here: {listed(others, 'and')}." if others else "Nobody else is here yet."
    return line(Span(f"Welcome, {you}. ", bold=True), company, ink="soft")


def players(table: TableSummary) -> Line:
    seated = [seat.player for seat in table.seats]
    people = ", ".join(player.name for player in seated if not player.is_bot)
    bots = sum(player.is_bot for player in seated)
    others = [counted(bots, "bot", "bots")] if bots else []
    if table.watchers:
        others.append(f"{len(table.watchers)} watching")
    comma = ", " if people and others else ""
    return line(people, Span(comma + ", ".join(others), "soft"))


def table_state(table: TableSummary) -> Line:
    if table.deserted:
        return line(_how_far(table), ink="gold")
    if table.free_seats:
        return line(f"{counted(table.free_seats, 'seat', 'seats')} free", ink="gold")
    if table.yours:
        return line("your seat waits", ink="gold")
    return line("playing" if table.begun else "about to play", ink="soft")


def _how_far(table: TableSummary) -> str:
    if not table.begun:
        return f"after {counted(table.games, 'game', 'games')}" if table.games else "not begun"
    return f"{counted(table.own_moves, 'move', 'moves')} made" if table.own_moves else "no move yet"


def way_in(table: TableSummary) -> str:
    if table.yours:
        return "Resume" if table.deserted else "Sit down"
    return "Join" if table.free_seats else "Watch"


class Question(NamedTuple):
    title: str
    no: str
    yes: str
    remark: str


def abandon_question(table: TableSummary) -> Question:
    if sum(not seat.player.is_bot for seat in table.seats) > 1:
        remark = "A bot plays it to the end" if table.begun else "The others keep the table"
        return Question("Give up your seat for good?", "Keep it", "Give it up", remark)
    title = f"Abandon this {GAMES[table.plan.game].title} table?"
    return Question(title, "Keep it", "Abandon it", _how_far(table))


SEAT_REQUEST = "Seat request"


def seat_question(name: str, *, alone: bool) -> Question:
    remark = "Undo and tips then go off" if alone else "From the next deal"
    return Question(f"{name} asks to play", "Keep the bots", "Give them a bot's seat", remark)


def asks_to_play(name: str) -> str:
    return f"{name} asks to play."


def own_rules(plan: Plan) -> Line:
    """Every rule that is not as usual, and the bots and the pace."""
    options = plan.options()
    own = [f"{_rule(options, name)}. " for name in _noteworthy(options)]
    levels = [level for level in plan.levels if level]
    bots = f"Bots: {', '.join(levels)}. " if levels else ""
    rules = line(*own, bold=True) or line("The usual rules. ")
    return line(rules, bots, f"Pace: {plan.pace}.", ink="soft")


def usual_rules(plan: Plan) -> list[str]:
    options = plan.options()
    own = _noteworthy(options)
    return [f"{_rule(options, name)}." for name in options.applicable() if name not in own]


def _noteworthy(options: TableOptions) -> list[str]:
    """The rules that are not as usual, and the rule set whichever it is."""
    changed = non_default(options)
    return [name for name in options.applicable() if name in changed or name == "ruleset"]


def _rule(options: TableOptions, name: str) -> str:
    rule = declared(type(options))[name]
    return f"{rule_label(rule)}: {value_label(rule, getattr(options, name))}"


def all_rules(options: TableOptions) -> Topic:
    entries = [
        entry(rule_label(rule), f"{value_label(rule, getattr(options, name))}. {RULE_HELP[name]}")
        for name, rule in options.applicable().items()
    ]
    return Topic("All its rules", lambda: section("The rules at this table", *entries))


# The waiting room. A row of its seats has a name, a state, wins and points.

SCORE_TITLES: Sequence[Line] = (), (), line("Wins", ink="gold"), line("Points", ink="gold")
FREE_SEAT_ROW: Sequence[Line] = line("Free seat", ink="soft"), (), (), ()


def whose_table(room: Waiting) -> str:
    if room.opener is None:
        return "an empty table"
    return "your table" if room.opener == room.you else f"{room.opener}'s table"


def table_changed(opener: str) -> str:
    return f"{opener} has changed the game or its rules."


def in_the_lobby(guests: int) -> str:
    return f"{guests} in the lobby" if guests else ""


def seats_title(games: int) -> str:
    return f"After {counted(games, 'game', 'games')}" if games else "Seats"


def seat_row(seat: SeatSummary, room: Waiting) -> Sequence[Line]:
    player = seat.player
    if player.is_bot:
        state = line(f"bot {player.level}", ink="soft")
    elif seat.gone:
        state = line("dropped", ink="red-text")
    elif seat.ready:
        state = [Span(" READY ", "on-gold", True, "gold")]
    else:
        state = line("not ready", ink="soft")
    own = player.name == room.you and not player.is_bot
    name = line(player.name, ink="gold" if own else "text", bold=not player.is_bot)
    return name, state, line(str(seat.score.wins), bold=True), line(str(seat.score.points))


def watching(names: Sequence[str]) -> Line:
    return line(f"Watching: {', '.join(names)}", ink="soft")


def waiting(room: Waiting) -> str:
    table = room.table
    if room.asking:
        return f"{room.asking[0]} asks for a bot's seat."
    if room.wants_seat and any(table.plan.levels) and room.opener:
        return f"You have asked {room.opener} for a bot's seat."
    if room.wants_seat:
        return "The next seat that comes free is yours."
    if table.begun:
        return "The last game has been taken up again."
    if table.free_seats:
        return f"Waiting for {counted(table.free_seats, 'more player', 'more players')}."
    late = [seat.player.name for seat in table.seats if not (seat.ready or seat.player.is_bot)]
    if late == [room.you]:
        return "The game begins when you are ready."
    return f"Waiting for {listed(['you' if n == room.you else n for n in late] or [''], 'and')}."


def between_games(company: Company) -> Line:
    """After the verdict: who is ready for another game, or else the wins so far."""
    if company.ready:
        return line(f"Ready for another: {', '.join(company.ready)}.", bold=True)
    ranked = sorted(company.wins.items(), key=lambda score: -score[1])
    wins = ", ".join(f"{name} {count}" for name, count in ranked if count)
    return line(f"Wins so far: {wins}." if wins else "", ink="soft")


# Chat

CHAT = "Chat"
CHAT_ON_YOUR_TURN = "Chat: it is your move"
EARLIER_LINES = " (↑ for earlier lines)"
SILENCE = "Nothing has been said yet."
ALL_MUTED = "Everybody is muted."
TYPE_A_LINE = "Type a line"
READY_PHRASES = "Hello!", "Nice!", "Oops!", "Good game"
MUTE = "Mute"


def chat_key(unread: int) -> str:
    return f"chat ({unread})" if unread else "chat"


def said(heard: Said, you: str) -> Line:
    return line(Span(f"{heard.name}: ", "soft" if heard.name == you else "gold", True), heard.text)


def just_said(heard: Said) -> Line:
    return [Span(f" {heard.name}: {heard.text} ", "ink", True, "ivory")]


def mute_choice(name: str | None, muted: bool) -> str:
    """A name of None stands for everybody."""
    return f"{'Unmute' if muted else 'Mute'} {name or 'everybody'}"
