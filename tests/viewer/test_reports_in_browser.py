"""The page that `compare --html` writes, in real Chromium and from a file."""

import math

import pytest

from onesrc.arena.compare.comparison import compare
from onesrc.arena.compare.headline import Question
from onesrc.arena.compare.page import page
from onesrc.arena.compare.sheet import Sheet
from onesrc.arena.results import Conditions, Fixture, Result, Version

OLD, NEW = Version("old", "1"), Version("<b>new", "2")


@pytest.fixture
def opened(chromium, tmp_path):
    tab = chromium.new_page(viewport={"width": 360, "height": 740})

    def open_report(goal, results):
        seats = 2 if goal == "place" else 1
        sheet = Sheet.of(Conditions("toy", goal, seats, ""), results)
        report = compare(sheet, OLD, NEW, Question(scoring="relative"))
        (tmp_path / "report.html").write_text(page(report), encoding="utf-8")
        tab.goto((tmp_path / "report.html").as_uri())
        return tab

    yield open_report
    tab.close()


def cases(ratios):
    return [
        (Fixture(seed, (version,)), Result([0], [score], ["AC"], [""], [1], [{}], {"N": seed % 2}))
        for seed, ratio in enumerate(ratios)
        for version, score in ((OLD, 1000), (NEW, 1000 * ratio))
    ]


def games():
    results = []
    for seed in range(8):
        for lineup in (OLD, NEW), (NEW, OLD):
            ranks = [int((version == NEW) == (seed % 2 == 1)) for version in lineup]
            verdicts = ["TLE" if rank and seed == 5 else "AC" for rank in ranks]
            result = Result(ranks, [0, 0], verdicts, ["", ""], [1, 1], [{}, {}], {"pacs": seed % 2})
            results.append((Fixture(seed, lineup), result))
    return results


@pytest.mark.parametrize("ratio", [1150, 1 / 1150])
def test_ratios_are_on_a_log_scale_with_plain_figures(opened, ratio):
    tab = opened("min", cases([ratio, 1 / ratio] * 4))
    plot = tab.locator("figure").first
    even = float(plot.locator(".even").get_attribute("x1"))
    _, there, back = (
        float(mark.get_attribute("cx")) - even for mark in plot.locator("circle").all()
    )
    assert math.copysign(1, there) == math.copysign(1, ratio - 1)
    assert abs(there) > 100 and there == pytest.approx(-back, abs=0.3)
    text = tab.text_content("body")
    assert "1,150" in text and "0.00087" in text and "e+0" not in text and "0.000 " not in text


def test_a_game_report_has_seeds_groups_and_fits_a_phone(opened):
    tab = opened("place", games())
    assert tab.locator("code").first.text_content().startswith("onesrc view toy --seed 5 ")
    assert tab.locator("td[data-label=group]").all_text_contents() == ["pacs 0", "pacs 1"]
    assert tab.locator("td[data-label=faults]").last.text_content() == "2 TLE"
    right = "cells => Math.max(...cells.map(cell => cell.getBoundingClientRect().right))"
    assert tab.eval_on_selector_all("td, code", right) <= 360
    assert tab.locator("b").count() == 0
