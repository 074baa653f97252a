"""The examples in docs/referees.md work as written."""

import re
from pathlib import Path

from onesrc.rules import Invalid, Silence

GUIDE = (Path(__file__).parents[2] / "docs/referees.md").read_text(encoding="utf-8")
EXAMPLES = {}
for block in re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL):
    exec(block, EXAMPLES)


def test_the_problem():
    halves = EXAMPLES["Halves"]()
    assert halves.score("3 5 9", "+ + -") == 1
    assert halves.score("3 5 9", "+ * -").move == 2
    assert isinstance(halves.score(halves.generate(0, {}), "+"), Invalid)


def test_the_game():
    nim = EXAMPLES["Nim"]()
    for last_reply, ranks in ("2", (1, 0)), ("3", (0, 1)), (Silence(), (0, 1)):
        state = nim.start(0, 2, nim.configure({"stones": 5}))
        state.play({0: "3"})
        assert state.prompts() == {1: "2\n"}
        assert len(state.frame().shapes) == 2
        state.play({1: last_reply})
        assert not state.prompts()
        assert state.outcome().ranks == ranks
