"""The host's own terminal, lent to a process like any other guest's."""

import os
import termios
import tty
from contextlib import nullcontext, suppress

from parlour.core.game.phrases import Phrase
from parlour.tui.ssh.guest_process import RESTORE, GuestProcess, ServerState
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.terminal.inquiry import STDERR
from parlour.tui.text.hosting import Dismissal

# The host's results are kept under this. A real key's begins with "SHA256:", so no guest has it.
OWN_FINGERPRINT = "host"


class HostTerminal(GuestProcess):
    """The host's visit to their own server. It has no farewell if they chose to leave."""

    def __init__(
        self, server: ServerState, name: str, abilities: Abilities, invitation: str
    ) -> None:
        super().__init__(server, name, OWN_FINGERPRINT, None, invitation)
        self._abilities = abilities

    def _last_words(self) -> list[Phrase]:
        """None, since the host's own screen comes back, and shows the farewell."""
        return []

    def _should_ask_colours(self) -> bool:
        """No, since the host's own screen has found that out."""
        return False

    async def _run(self) -> None:
        modes = termios.tcgetattr(STDERR)
        try:
            # While the process starts and ends, Ctrl+C or Ctrl+Z must not reach the server.
            quiet = termios.tcgetattr(STDERR)
            quiet[tty.LFLAG] &= ~(termios.ISIG | termios.ECHO)
            termios.tcsetattr(STDERR, termios.TCSANOW, quiet)
            if await self._play(self._abilities, nullcontext()):
                self.farewell = self.farewell or Dismissal.OWN_SCREEN_STOPPED()
                os.write(STDERR, RESTORE)
        except OSError:
            self.farewell = self.farewell or Dismissal.NO_PROCESS()
        finally:
            self._leave()
            with suppress(termios.error):  # the terminal may have gone
                termios.tcsetattr(STDERR, termios.TCSANOW, modes)
