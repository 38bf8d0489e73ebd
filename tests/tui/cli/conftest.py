import os
import subprocess
import sysconfig
from pathlib import Path

import pytest

COMMAND = Path(sysconfig.get_path("scripts"), "parlour")
UTF8 = {} if os.name == "nt" else {"PYTHONUTF8": "1"}  # on Windows, Parlour must see to that itself


def as_text(output):
    return output.decode().replace(os.linesep, "\n")


@pytest.fixture
def parlour(tmp_path):
    """Runs the installed command in an empty folder."""

    def run(*arguments, stdin="", stdout=subprocess.PIPE, **environment):
        done = subprocess.run(
            [COMMAND, *arguments],
            input=stdin.encode(),  # as text, Windows would change its line ends
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=os.environ | UTF8 | {"PARLOUR_HOME": str(tmp_path)} | environment,
            timeout=60,
            check=False,
        )
        done.stdout, done.stderr = as_text(done.stdout or b""), as_text(done.stderr)
        return done

    return run
