"""The people who share one keyboard, and whose hand may be on the screen."""

from collections.abc import Mapping

from parlour.core.game import Viewer
from parlour.core.history import Prompt
from parlour.tui.link import Link, Update, viewers
from parlour.tui.story import Narrator, Story


class HotSeat:
    """Keeps a story for each of them, and draws the curtain between one and the next."""

    def __init__(self, link: Link, narrator: Narrator) -> None:
        self._link, self._narrator = link, narrator
        self._begin()
        self.viewer: Viewer = link.seats[0] if len(link.seats) == 1 else None
        self.awaited: int | None = None  # the person behind the curtain
        self._prompts: Mapping[int, Prompt] = {}

    @property
    def story(self) -> Story:
        return self.stories[self.viewer]

    @property
    def prompt(self) -> Prompt | None:
        return None if self.viewer is None else self._prompts.get(self.viewer)

    def update(self, update: Update) -> None:
        if update.afresh:
            self._begin()
        for viewer, steps in update.steps.items():
            for step in steps:
                self.stories[viewer].add(step)
        self._prompts = update.prompts
        if not update.prompts or self.viewer in update.prompts:
            self.awaited = None
        elif self.awaited not in update.prompts:
            self.viewer, self.awaited = None, next(iter(update.prompts))

    def lift_curtain(self) -> None:
        self.viewer, self.awaited = self.awaited, None

    def _begin(self) -> None:
        link = self._link
        home = next(iter(link.seats), 0)
        self.stories: dict[Viewer, Story] = {}
        for viewer in viewers(link.seats):
            board = link.game.board(len(link.players), link.options, viewer)
            self.stories[viewer] = Story(board, link.players, viewer, self._narrator, home)
