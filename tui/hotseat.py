"""The people who share one keyboard, and whose hand may be on the screen."""

from parlour.core.game import Viewer
from parlour.core.table import Prompt
from parlour.tui.link import Link, Update, viewers
from parlour.tui.story import Narrator, Story


class HotSeat:
    """Keeps a story for each of them, and draws the curtain between one and the next."""

    def __init__(self, link: Link, narrator: Narrator) -> None:
        seats, home = len(link.players), next(iter(link.seats), 0)
        self.stories = {
            viewer: Story(
                link.game.board(seats, link.options, viewer), link.players, viewer, narrator, home
            )
            for viewer in viewers(link.seats)
        }
        self.viewer: Viewer = link.seats[0] if len(link.seats) == 1 else None
        self.awaited: int | None = None  # the person behind the curtain
        self._prompts: dict[int, Prompt] = {}

    @property
    def story(self) -> Story:
        return self.stories[self.viewer]

    @property
    def prompt(self) -> Prompt | None:
        return None if self.viewer is None else self._prompts.get(self.viewer)

    def update(self, update: Update) -> None:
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
