"""The import contracts cannot see the pages of sentences, which are loaded by name."""

import subprocess
import sys

PROGRAM = """
import sys
import parlour.tui.guest.services
from parlour.tui.text.phrases import pages
list(pages())
print(*sys.modules)
"""


def test_a_guests_process_words_every_phrase_without_the_servers_modules():
    loaded = set(subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).split())
    assert "parlour.tui.text.hosting" in loaded
    assert not loaded & {"sqlite3", "asyncssh", "parlour.core.hub.hub"}
