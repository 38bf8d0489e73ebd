import os
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("parlour")


@pytest.fixture
def parlour(tmp_path):
    """Runs the installed command in an empty folder."""

    def run(*arguments, stdin="", stdout=subprocess.PIPE, **environment):
        return subprocess.run(
            [COMMAND, *arguments],
            input=stdin,
            stdout=stdout,
            stderr=subprocess.PIPE,
            cwd=tmp_path,
            env=os.environ | {"PARLOUR_HOME": str(tmp_path), "PYTHONUTF8": "1"} | environment,
            encoding="utf-8",
            timeout=60,
            check=False,
        )

    return run
