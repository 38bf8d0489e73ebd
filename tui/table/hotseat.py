"""The people who share one keyboard, and whose hand may be on the screen."""

from collections import deque
from collections.abc import Mapping

from parlour.core.game.protocols import Viewer
from parlour.core.play.history import Prompt, Seen
from parlour.core.play.link import Link, Update, viewers
from parlour.tui.table.story import Narrator, Story


class HotSeat:
    """Keeps a story for each of them, and draws the curtain between one and the next.

    In a match the stories stop at the end of each hand, until `go_on`.
    """

    def __init__(self, link: Link, narrator: Narrator) -> None:
        self._link = link
        self.viewer: Viewer = link.seats[0] if len(link.seats) == 1 else None
        self.awaited: int | None = None  # the person behind the curtain
        self._prompts: Mapping[int, Prompt] = {}
        self._untold: deque[dict[Viewer, Seen]] = deque()
        self.stories: dict[Viewer, Story] = {}
        home = next(iter(link.seats), 0)
        for viewer in viewers(link.seats):
            board = link.game.board(len(link.players), link.options, viewer)
            self.stories[viewer] = Story(board, link.players, viewer, narrator, home)

    @property
    def story(self) -> Story:
        return self.stories[self.viewer]

    @property
    def between_hands(self) -> bool:
        return bool(self._untold)

    @property
    def prompt(self) -> Prompt | None:
        return None if self.viewer is None or self._untold else self._prompts.get(self.viewer)

    def update(self, update: Update) -> list[Seen]:
        """Returns the steps that the viewer has just been told."""
        if update.afresh:
            self._take_back(update.kept)
        waiting = self.between_hands
        steps = zip(*update.steps.values(), strict=True)
        self._untold += (dict(zip(update.steps, step, strict=True)) for step in steps)
        self._prompts = update.prompts
        return [] if waiting else self._tell(catching_up=update.afresh)

    def go_on(self) -> list[Seen]:
        """To the next hand. Everyone has been looking at the scores, so the curtain falls."""
        if len(self._link.seats) > 1:
            self.viewer = None
        self._add(self._untold.popleft())
        return self._tell(catching_up=False)

    def lift_curtain(self) -> None:
        self.viewer, self.awaited = self.awaited, None

    def _tell(self, *, catching_up: bool) -> list[Seen]:
        told = []
        while self._untold:
            step = self._untold[0]
            # A game that is taken up again stops only at a hand that has just ended.
            latest = len(self._untold) == 1 and not step[self.viewer].undos
            if self.story.board.ended and (latest or not catching_up):
                break
            told.append(self._add(self._untold.popleft()))
        self._draw_curtain()
        return [step[self.viewer] for step in told]

    def _add(self, step: dict[Viewer, Seen]) -> dict[Viewer, Seen]:
        for viewer, seen in step.items():
            self.stories[viewer].add(seen)
        return step

    def _draw_curtain(self) -> None:
        if self._untold or not self._prompts or self.viewer in self._prompts:
            self.awaited = None
        elif self.awaited not in self._prompts:
            self.viewer, self.awaited = None, next(iter(self._prompts))
            if self._link.options.open_hands:
                self.lift_curtain()

    def _take_back(self, kept: int) -> None:
        while self._untold and self.story.shown + len(self._untold) > kept:
            self._untold.pop()
        for story in self.stories.values():
            story.turn_to(min(kept, story.shown))
