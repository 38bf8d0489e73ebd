"""The setting `colours`, as a person types it into the file."""

import pytest

from parlour.core.store.settings import SettingsFile
from parlour.tui.text.phrases import worded


@pytest.mark.parametrize(
    ("line", "colours", "mistakes"),
    [("colours = 256", "256", 0), ('Colours = "Full"', "full", 0), ("colours = 88", "auto", 1)],
)
def test_the_colours_are_read_as_typed(tmp_path, line, colours, mistakes):
    (path := tmp_path / "settings.toml").write_text(line)
    warnings = []
    assert SettingsFile(path, warnings.append).values.colours == colours
    assert len([worded(warning) for warning in warnings]) == mistakes
