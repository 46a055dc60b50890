import re

from games import engine
from tests.support.processes import ROOT

MANUAL = (ROOT / "docs/rules.md").read_text()


def test_the_example_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("10 rounds: (")


def test_every_public_name_preset_and_option_is_listed():
    names = [*engine.__all__, *engine.PRESETS, *engine.Rules.__struct_fields__]
    assert [name for name in names if not re.search(rf"`{name}[`(]", MANUAL)] == []
