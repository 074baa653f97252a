"""The page in real Chromium. Time is Playwright's fake clock, so a busy machine changes nothing."""

from dataclasses import replace

import pytest

from onesrc.games.ahc063 import referee as ahc063
from onesrc.games.ahc063.generator import generate
from onesrc.games.pacman import referee as pacman
from onesrc.games.tron.game import TronState
from onesrc.judge import Turn
from onesrc.viewer import film_record, render_page

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
CONTESTS = ["snake", "ahc063", "tron", "pacman"]
FOG, BLUE = [5, 7, 12], [92, 194, 255]
CRASHING = """\
import sys


def share_of(divisor):
    print("thinking\\n" * 50, file=sys.stderr)
    return 1 // divisor


print(share_of(len(input()) * 0))
"""


@pytest.fixture(scope="module")
def tab(chromium):
    page = chromium.new_page()
    page.set_default_timeout(120_000)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    yield page
    page.close()


@pytest.fixture
def watch(tab, tmp_path):
    """Open a record. The page must raise no error and ask for nothing but itself."""
    complaints, requests = [], []
    listeners = {
        "pageerror": lambda error: complaints.append(error),
        "console": lambda message: message.type == "error" and complaints.append(message.text),
        "request": lambda request: requests.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    path = tmp_path / "replay.html"

    def open_record(record, fragment="#0"):
        path.write_text(render_page(record, film_record(record, record.referee)), encoding="utf-8")
        tab.set_viewport_size(DESKTOP)
        tab.goto(path.as_uri() + fragment)
        return tab

    yield open_record
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert complaints == []
    assert {url.partition("#")[0] for url in requests} - {"about:blank"} == {path.as_uri()}


def position(page):
    return int(page.input_value("#scrub"))


def stream(page, seat, name):
    return page.locator(f"[data-stream={name}] pre").nth(seat).text_content()


def picture(page, canvas="#board"):
    return page.eval_on_selector(canvas, "canvas => canvas.toDataURL()")


def colours(page, columns, places):
    script = """(canvas, [columns, places]) => {
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const pixel = (cells) => Math.floor((cells + 0.5) * width / columns);
        const starts = places.map(([x, y]) => 4 * (pixel(y) * width + pixel(x)));
        return starts.map((start) => [...data.slice(start, start + 3)]);
    }"""
    return page.eval_on_selector("#board", script, [columns, places])


@pytest.mark.parametrize("contest", CONTESTS)
def test_every_contest_is_drawn_and_fits_the_window(watch, records, contest):
    page = watch(records[contest])
    assert page.locator("#notes li").count() == 0
    start = picture(page)
    page.keyboard.press("End")
    assert picture(page) != start
    for size in DESKTOP, PHONE:
        page.set_viewport_size(size)
        page.evaluate("dispatchEvent(new Event('resize'))")
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
        controls = page.locator("#controls").bounding_box()
        assert controls["y"] + controls["height"] <= size["height"]
        assert page.locator("#board").bounding_box()["width"] > 280


def test_buttons_keys_and_scrubber(watch, records):
    page = watch(records["snake"])
    for key, expected in [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 11),
        ("ArrowLeft", 10),
        ("End", 68),
        ("ArrowRight", 68),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        assert position(page) == expected
    for button, expected in [("#last", 68), ("#back", 67), ("#first", 0), ("#next", 1)]:
        page.dispatch_event(button, "click")
        assert position(page) == expected
    page.fill("#scrub", "40")
    assert page.text_content("#position") == "40 / 68"
    assert page.locator("#facts dd").all_text_contents() == ["40", "68"]


def test_play_pause_and_speed(watch, records):
    page = watch(records["snake"], fragment="")
    page.clock.run_for(1100)
    assert position(page) == 4
    page.keyboard.press("Space")
    page.clock.run_for(1000)
    assert position(page) == 4
    for key in "+", "+", "-", "Space":
        page.keyboard.press(key)
    page.clock.run_for(1100)
    assert position(page) == 12
    page.select_option("#speed", "8")
    page.clock.run_for(2500)
    assert position(page) == 68
    assert page.get_attribute("#play", "aria-label") == "Play"


def test_a_glide_ends_on_the_picture_that_a_jump_shows(watch, records):
    page = watch(records["ahc063"], "#5")
    jumped = picture(page), picture(page, "#aside")
    page.fill("#scrub", "4")
    page.keyboard.press("ArrowRight")
    page.clock.run_for(50)
    assert picture(page) != jumped[0]
    page.clock.run_for(200)
    assert (picture(page), picture(page, "#aside")) == jumped


def test_each_turn_shows_its_input_output_stderr_and_time(watch, records):
    page = watch(records["tron"])
    for turn in records["tron"].turns:
        card = page.locator("article").nth(turn.seat)
        assert page.locator("article.asked").count() == 1
        assert "asked" in card.get_attribute("class")
        assert stream(page, turn.seat, "input") == turn.input
        assert stream(page, turn.seat, "output") == turn.output
        assert stream(page, turn.seat, "stderr") == turn.stderr.replace("\x1b", "\\x1b")
        assert float(card.locator(".ms").text_content().split()[0]) == pytest.approx(turn.ms, abs=1)
        page.keyboard.press("ArrowRight")


def test_a_bot_that_prints_markup_prints_text(watch, records, markup):
    page = watch(replace(records["tron"], summary=markup), "#1")
    assert stream(page, 1, "output") == markup
    assert markup in stream(page, 0, "stderr")
    assert page.locator(".name").nth(1).text_content() == page.text_content("#summary") == markup
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 2
    assert page.title() == "TRON, seed 1"


def test_fog_from_either_side(watch, records, markup):
    record = records["pacman"]
    page = watch(record, "#9")
    state = pacman.start(record.seed, 2, record.settings)
    for replies in record.replies()[:9]:
        state.play(replies)
    maze = state.maze
    empty = [cell for cell in maze.floor if all(pac.cell != cell for pac in state.pacs)]
    samples = [(x + 0.35, y - 0.1) for x, y in empty]  # Clear of pellets and of the hatching.
    assert FOG not in colours(page, maze.width, samples)
    for team in state.teams:
        page.keyboard.press("v")
        seen = {cell for pac in team if pac.alive for cell in maze.sight(pac.cell)}
        shown = zip(empty, colours(page, maze.width, samples), strict=True)
        fogged = {cell for cell, colour in shown if colour == FOG}
        assert fogged.isdisjoint(seen)
        assert fogged >= set(empty) - seen - set(state.super_pellets)

    page.dispatch_event("#views button >> nth=0", "click")
    x, y = next(pac.cell for pac in state.teams[0] if pac.alive)
    assert colours(page, maze.width, [(x, y - 0.35)]) == [BLUE]
    box = page.locator("#board").bounding_box()
    unit = box["width"] / maze.width
    page.mouse.move(box["x"] + (x + 0.5) * unit, box["y"] + (y + 0.5) * unit)
    assert page.text_content("#tip").startswith(f"x {x}, y {y} · Player 0, pac")
    assert markup in page.text_content("#tip")


def test_a_record_without_a_referee_still_shows_its_dialogue(watch, records):
    turns = Turn(0, 0, "100\n", "? 50\n"), Turn(1, 0, "<\n", "! 7\n", "done\n")
    page = watch(replace(records["snake"], kind="interactive", referee=None, turns=turns))
    assert page.is_hidden("#board")
    page.keyboard.press("End")
    streams = [stream(page, 0, name) for name in ("input", "output", "stderr")]
    assert streams == ["<\n", "! 7\n", "done\n"]


def test_a_record_with_no_turns_shows_its_result(watch, records):
    page = watch(replace(records["pacman"], referee=None, turns=()))
    assert page.text_content("#summary") == records["pacman"].summary
    assert page.locator("article").count() == 2


def with_output(record, output, **result):
    turns = (replace(record.turns[0], output=output),)
    return replace(record, turns=turns, results=(replace(record.results[0], **result),))


def test_events_are_marked_and_reached_by_a_key(watch, records):
    page = watch(with_output(records["ahc063"], "R R R R D L U U R D L L"), "#0")
    frames = list(ahc063.frames(records["ahc063"].turns[0].input, "R R R R D L U U R D L L"))
    bites = [at for at, frame in enumerate(frames) if "bite" in frame.events]
    assert bites
    assert page.text_content("#events") == f"bite ({len(bites)})"
    assert page.get_attribute("#marks path", "d").count("M") == len(bites)
    for bite in bites:
        page.keyboard.press("n")
        assert position(page) == bite
        assert "bites off" in page.text_content("#caption")
    page.keyboard.press("End")
    page.keyboard.press("ArrowRight")
    page.dispatch_event("#events button", "click")
    assert position(page) == bites[0]


def test_deaths_and_faults_are_events(watch, records):
    page = watch(records["tron"])
    assert page.locator("#events button").all_text_contents() == ["death (2)", "fault (1)"]
    page.keyboard.press("End")
    page.keyboard.press("p")
    assert "Player 1 is out" in page.text_content("#caption")


def test_a_position_without_a_picture_shifts_no_other(watch, records, monkeypatch):
    page = watch(records["tron"], "#4")
    expected = picture(page), stream(page, 0, "input")
    frame = TronState.frame
    monkeypatch.setattr(TronState, "frame", lambda s, seat: frame(s) if s.moves % 3 else None)
    page.goto("about:blank")  # Or else it would only jump within the old page.
    page = watch(records["tron"], "#4")
    assert (picture(page), stream(page, 0, "input")) == expected
    page.keyboard.press("ArrowLeft")
    assert page.is_hidden("#board")
    assert "no picture" in page.text_content("#caption")


@pytest.mark.parametrize(("output", "verdict"), [("R R L", "WA"), ("R R", "TLE")])
def test_a_failed_case_shows_no_score(watch, records, output, verdict):
    page = watch(with_output(records["ahc063"], output, verdict=verdict, score=None))
    for key in "Home", "End":
        page.keyboard.press(key)
        assert "score" not in page.inner_text("body").lower()


def test_the_address_follows_the_position_and_the_view(watch, records):
    page = watch(records["pacman"], "")
    page.clock.run_for(300)
    page.keyboard.press("Space")
    assert page.evaluate("location.hash") == f"#{position(page)}" != "#0"
    page.evaluate("for (let n = 0; n < 40; n++) seek(n % 20)")
    page.keyboard.press("v")
    page.clock.run_for(600)
    assert page.evaluate("location.hash") == "#19/0"
    page.reload()
    assert (position(page), page.text_content("[aria-pressed=true]")) == (19, "Player 0")
    assert page.locator("#facts dt").all_text_contents() == ["Points in sight"]


def test_the_target_chart_can_be_read_on_a_phone(watch, records):
    seed = next(seed for seed in range(100) if int(generate(seed).split()[1]) > 140)
    turn = replace(records["ahc063"].turns[0], input=generate(seed), output="R")
    page = watch(replace(records["ahc063"], turns=(turn,)))
    page.set_viewport_size(PHONE)
    page.evaluate("dispatchEvent(new Event('resize'))")
    assert page.locator("#aside").bounding_box()["width"] >= 320


@pytest.mark.parametrize("level", ["min", "packed"])
def test_a_crash_is_decoded_with_its_last_line_in_view(tab, run_onesrc, tmp_path, level):
    (tmp_path / "cases/c").mkdir(parents=True)
    (tmp_path / "onesrc.toml").write_text("version = 1\n")
    keys = f'kind = "scored"\nentry = "main.py"\nlevel = "{level}"\ntime_ms = 60000\n'
    (tmp_path / "cases/c/contest.toml").write_text(
        f'version = 1\nreferee = "onesrc.games.ahc063"\n{keys}'
    )
    source = tmp_path / "cases/c/main.py"
    source.write_text(CRASHING)
    run_onesrc(tmp_path, "arena", "c", "main", "--seeds", "0", "-j", "1", "--no-lint")
    source.write_text("print()\n")
    run_onesrc(tmp_path, "view", "c", "--seed", "0", "-o", "page.html")
    tab.set_viewport_size(PHONE)
    tab.goto((tmp_path / "page.html").as_uri())
    shown = " ".join(stream(tab, 0, "stderr").split())
    assert 'main.py", line 6, in share_of return 1 // divisor' in shown
    assert tab.text_content("#crashes").endswith("by zero")
    crash = tab.locator("#crashes").bounding_box()
    assert crash["y"] + crash["height"] < PHONE["height"]
    below = "box => [box.scrollTop > 0, box.scrollHeight - box.scrollTop - box.clientHeight < 2]"
    assert tab.eval_on_selector("[data-stream=stderr] pre", below) == [True, True]
