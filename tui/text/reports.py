"""What the commands print without `--json`. Most of it is made from what they print with it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from parlour.core.game.advice import Advice
from parlour.core.game.protocols import Move
from parlour.core.games import GAMES
from parlour.core.mahjong.refusals import Refusal
from parlour.core.mahjong.rulesets.barred import Barred
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import spell
from parlour.core.play.players import columns
from parlour.core.store.saves import Entry
from parlour.core.store.stats import PlayerTotals
from parlour.tui.text import saves
from parlour.tui.text.commands import file_name
from parlour.tui.text.mahjong.fan import fan_meaning
from parlour.tui.text.phrases import tip, worded
from parlour.tui.text.words import printable

Json: TypeAlias = Mapping[str, Any]

DAMAGED_GAME = "This game is damaged."


def position(path: str, state: Json) -> Iterator[str]:
    if not state["over"]:
        outcome = "in play"
    elif state["winner"] is None:
        outcome = "over with no winner"
    else:
        outcome = f"won by {state['players'][state['winner']]} (seat {state['winner']})"
    yield f"{file_name(path)}: {GAMES[state['game']].title}, {outcome}"
    facts, hands = _hiji(state) if state["game"] == "hiji" else _mahjong(state)
    if any(state["scores"]):
        facts.append(f"scores {' '.join(map(str, state['scores']))}")
    yield f"  {', '.join(facts)}"
    width = max(map(columns, state["players"]))
    for seat, (name, hand) in enumerate(zip(state["players"], hands, strict=True)):
        yield f"  {seat} {_padded(name, width)}  {hand}"
    for seat, moves in state["legal"].items():
        yield f"  seat {seat} can: {', '.join(moves)}"


def _hiji(state: Json) -> tuple[list[str], list[str]]:
    facts = [f"top {state['top']}", f"{state['colour']} in play", f"pile {state['pile']}"]
    if state["direction"] < 0:
        facts.append("reversed")
    if state["owed"]:
        facts.append(f"{state['owed']} owed")
    return facts, [
        f"{size} hidden" if hand is None else " ".join(hand) or "no cards"
        for hand, size in zip(state["hands"], state["sizes"], strict=True)
    ]


def _mahjong(state: Json) -> tuple[list[str], list[str]]:
    hands = []
    for seat, hand in enumerate(state["hands"]):
        parts = [f"{state['sizes'][seat]} hidden" if hand is None else spell(hand)]
        parts += state["melds"][seat]
        if flowers := state["flowers"][seat]:
            parts.append(spell(flowers))
        if discards := state["discards"][seat]:
            parts += [" discards:", *discards]
        hands.append(" ".join(parts))
    return [f"wall {state['wall']}"], hands


def advice(path: str, seat: int, moves: Sequence[Advice[Move]]) -> Iterator[str]:
    yield f"{file_name(path)}: seat {seat}, the best move first"
    for each in moves:
        yield f"{each.value:+6.1f}  {tip(each)}"


def analysis(answer: Json, ruleset: RuleSet) -> Iterator[str]:
    yield f"{answer['hand']}: {_readiness(answer)} (shanten {answer['shanten']})"
    if "barred" in answer:
        yield f"  {worded(Barred(**answer['barred']).phrase)}"
    if "useful" in answer:
        yield f"  {_useful(answer['useful'])}"
    for tile in answer.get("waits", ()):
        yield f"  {_wait(answer, tile, ruleset)}"
    for discard in answer.get("discards", ()) if answer["shanten"] >= 0 else ():
        yield f"  discard {discard['tile']}: {_readiness(discard)}, {_useful(discard['useful'])}"


def _wait(answer: Json, tile: str, ruleset: RuleSet) -> str:
    worth = answer["waits"][tile]
    line = f"{tile}: {worth['fan']} {ruleset.unit}, or {worth['self_drawn']} self-drawn"
    too_small = answer.get("below_minimum", {})
    given, drawn = (tile not in too_small.get(way, ()) for way in ("on_discard", "self_drawn"))
    if given:
        return line if drawn else f"{line} (wins only on a discard)"
    note = "wins only self-drawn" if drawn else f"below the minimum of {ruleset.minimum}"
    return f"{line} ({note})"


def _readiness(hand: Json) -> str:
    return {-1: "complete", 0: "ready"}.get(hand["shanten"], f"{hand['shanten']} from ready")


def _useful(useful: Mapping[str, int]) -> str:
    tiles = " ".join(f"{tile}({copies})" for tile, copies in useful.items())
    return f"{sum(useful.values())} useful: {tiles}"


def score(answer: Json, ruleset: RuleSet) -> Iterator[str]:
    tiles = f"{' '.join(answer['sets'])} {spell(answer['flowers'])}".rstrip()
    yield f"{tiles}, won on {answer['tile']}"
    names = [
        fan["name"] + (f" x{fan['count']}" if fan["count"] > 1 else "") for fan in answer["fan"]
    ]
    width = max(map(len, names), default=0)
    for name, fan in zip(names, answer["fan"], strict=True):
        meaning = fan_meaning(fan["name"], ruleset.unit)
        yield f"{fan['points'] * fan['count']:3} {name:{width}}  {meaning}"
    if ruleset.limit and answer["total"] == ruleset.limit:
        yield f"{answer['total']:3} {ruleset.unit}, which is the limit"
    else:
        yield f"{answer['total']:3} {ruleset.unit} in all"
    if not answer["wins"]:
        counted = answer["toward_minimum"]
        yield worded(Refusal.BELOW_MINIMUM(fan=counted, minimum=ruleset.minimum, unit=ruleset.unit))


def contest(answer: Json) -> Iterator[str]:
    played = f"{GAMES[answer['game']].title}: {answer['games']:,} games"
    yield f"{played}, {answer['drawn']:,} with no winner" if answer["drawn"] else played
    rows = [("Player", "Wins", "Share", "95% interval", "Mean points", "95% interval")]
    rows += (
        (
            printable(player["name"]),
            str(player["wins"]),
            f"{player['share']:.1%}",
            " to ".join(f"{end:.1%}" for end in player["share_interval"]),
            f"{player['points']:+.1f}",
            " to ".join(f"{end:+.1f}" for end in player["points_interval"] or ()),
        )
        for player in answer["players"]
    )
    yield from aligned(rows)


def saved_games(entries: Sequence[Entry]) -> list[str]:
    rows = [("ID", "Played", "Game", "Players", "Result")]
    for entry in entries:
        title = entry.game.title if entry.game else ""
        outcome = f"{saves.outcome(entry)} (practice)" if entry.practice else saves.outcome(entry)
        rows.append((str(entry.id), saves.when(entry), title, saves.who(entry), outcome))
    return aligned(rows) if entries else ["No games are saved yet."]


def statistics(players: Sequence[PlayerTotals]) -> Iterator[str]:
    rows = [("Player", "Game", "Against", "Games", "Wins", "Streak", "Form")]
    rows += (
        (
            totals.player,
            saves.title(totals),
            saves.against(totals),
            str(totals.tally.games),
            f"{totals.tally.wins} ({saves.share(totals)})",
            f"{totals.tally.streak} (best {totals.tally.best_streak})",
            totals.tally.recent[-10:],
        )
        for totals in players
    )
    heading, *lines = aligned(rows)
    yield heading if players else "No game has been finished yet, apart from practice."
    for line, totals in zip(lines, players, strict=True):
        yield line
        yield f"  {_in_a_row(saves.game_figures(totals))}"
        yield from (f"  {title}: {figures}" for title, figures in saves.ruleset_figures(totals))
        if totals.game == "mahjong":
            yield f"  {_in_a_row(saves.hand_figures(totals))}"
        if placings := saves.placings(totals):
            yield f"  Placings in matches: {_in_a_row(placings)}"
        if totals.accuracy:
            yield f"  {_in_a_row(saves.accuracy_figures(totals))}"


def _in_a_row(figures: Sequence[tuple[str, str]]) -> str:
    return "; ".join(f"{name} {figure}" for name, figure in figures)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(_padded, row, widths)).rstrip() for row in rows]


def _padded(cell: str, width: int) -> str:
    return cell + " " * (width - columns(cell))
