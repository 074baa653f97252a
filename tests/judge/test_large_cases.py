"""Texts that are read a chunk at a time, and records that refer to files."""

import json
import tracemalloc
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from onesrc.errors import InputError
from onesrc.judge import Case, Content, Player, Record, find_cases, matching
from onesrc.judge.backends.roles import Attempt
from onesrc.judge.comparison import Rules, difference
from onesrc.judge.content import CHUNK_BYTES, LARGE_BYTES, as_input
from onesrc.judge.execution import Execution
from onesrc.judge.system import Exit
from onesrc.judge.transcript import Transcript

CAT = Player.command(["cat"])
LARGE = "Yes\nNo\n" * (LARGE_BYTES // 7 + 1)


def compare(actual, expected, *rules):
    return difference(Content.of(actual), Content.of(expected), Rules(*rules))


def obviously_agree(actual, expected, comparison, tolerance, ignore_case):
    def close(got, wanted):
        try:
            return abs(float(got) - float(wanted)) <= tolerance * max(1.001, float(wanted))
        except (ValueError, TypeError):
            return False

    actual = actual.replace("\r\n", "\n")
    texts = [text.casefold() if ignore_case else text for text in (actual, expected)]
    if comparison == "exact":
        return texts[0].removesuffix("\n") == texts[1].removesuffix("\n")
    if comparison == "lines":
        texts = [text.rstrip().replace("\n", " / ") for text in texts]
    return all(a == b or close(a, b) for a, b in zip_longest(*(text.split() for text in texts)))


WORDS = st.sampled_from(["1", "1.0", "1.001", "+1", "2", "1,1", "é", "É", "a", "A", "abcdefghijk"])
GAPS = st.sampled_from([" ", "\n", "\n", "  ", " \n", "\n\n", "\t"])


@settings(max_examples=150)
@given(
    st.lists(st.tuples(WORDS, GAPS, st.none() | WORDS, st.none() | GAPS), max_size=8),
    st.sampled_from(["", "\n", "\n\n", " ", "1"]),
    st.booleans(),
    st.tuples(
        st.sampled_from(["tokens", "lines", "exact"]), st.sampled_from([None, 0.01]), st.booleans()
    ),
    st.integers(12, 18),
    st.sampled_from([1, 999]),
)
def test_chunks_change_no_verdict_and_a_hint_is_true(parts, ending, crlf, rules, chunk, many):
    expected = "".join(word + gap for word, gap, _, _ in parts)
    actual = "".join((other or word) + (space or gap) for word, gap, other, space in parts)
    actual = (actual.removesuffix("\n") + ending).replace("\n", "\r\n" if crlf else "\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(matching, "CHUNK_BYTES", chunk)
        patch.setattr(matching, "_MANY_BYTES", many)
        found = compare(actual, expected, *rules)
    assert (found is None) == obviously_agree(actual, expected, *rules)
    if found and (hint := found.passes_with):
        looser = hint.get("tolerance", rules[1]), hint.get("ignore_case", rules[2])
        assert obviously_agree(actual, expected, rules[0], *looser)


@given(st.lists(st.text("a \t\r\n", min_size=1)), st.booleans())
def test_chunks_change_no_input(pieces, keep_blanks):
    text = "head" + "".join(pieces)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n").split("\n")
    wanted = "".join((line if keep_blanks else line.rstrip(" \t")) + "\n" for line in lines)
    assert as_input([b"head", *map(str.encode, pieces)], "x", keep_blanks).text() == wanted


@pytest.mark.needs("sh")
@pytest.mark.parametrize(
    ("actual", "expected", "hint"),
    [
        ("0.3333333 2", "0.333333333 2", {"tolerance": 1e-7}),
        ("0.3333333 0.5001", "0.333333333 0.5", {"tolerance": 1e-4}),
        ("0.3333333 3", "0.333333333 2", {}),
        ("1000000008", "1000000007", {}),
        ("yes\nNO", "YES\nNo", {"ignore_case": True}),
        ("yes\nyes", "YES\nNo", {}),
        ("yes 1.0", "YES 1", {"ignore_case": True, "tolerance": 1e-9}),
        ("1.0 yes", "1 YES", {"ignore_case": True, "tolerance": 1e-9}),
    ],
)
def test_a_wrong_answer_says_what_would_let_it_pass(toy, actual, expected, hint):
    case = Case("c", actual, expected)
    result = toy().run_case(CAT, case).results[0]
    assert (result.verdict, result.passes_with) == ("WA", hint)
    assert toy(**hint).run_case(CAT, case).results[0].ok == bool(hint)


def test_a_long_common_start_hides_nothing():
    start = "1 2\n" * (CHUNK_BYTES // 4)
    assert compare(start + "\n", start, "exact") and not compare(start + "\n", start, "lines")
    assert compare(start[:-1] + "00.1", start[:-1] + "00.2", "tokens", 1e-3) is None
    assert compare(start + "3", start).reason.startswith(f"line {CHUNK_BYTES // 4 + 1}:")


def test_a_difference_far_in_is_placed():
    lines = CHUNK_BYTES
    found = compare("0.5 \r\n" * lines + "7\n", "0.50\n" * lines + "8\n", "tokens", 1e-6)
    assert str(found) == f"line {lines + 1}: expected '8', got '7'"
    word = "1" * (3 * CHUNK_BYTES)
    assert "1112'" in str(compare(word + "2", word + "3", "tokens", 0.9))
    assert str(compare(f"é\n{word}2", f"é\n{word}3", "exact")).startswith(
        f"line 2, column {len(word) + 1}\n"
    )


@pytest.mark.needs("sh")
def test_the_judge_never_holds_a_large_case(toy, root):
    for name in "1.in", "1.out":
        (root / "cases/toy" / name).write_text(LARGE * 5)
    judge = toy()
    tracemalloc.start()
    try:
        record = judge.run_case(CAT, find_cases(judge.contest)[0].read())
        record.save(root / "record.json")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert record.results[0].ok and peak < 2 * LARGE_BYTES


@pytest.mark.needs("sh")
def test_a_large_record_refers_to_its_files_and_notices_a_change(toy, root, run_onesrc):
    case, path = root / "cases/toy/1.in", root / "kept/1.json"
    case.write_text(LARGE, encoding="utf-8-sig")
    judge = toy()
    record = judge.run_case(CAT, find_cases(judge.contest)[0].read())
    record.save(path)
    assert json.loads(path.read_text())["version"] == 2 and path.stat().st_size < 200_000
    assert sorted(each.name for each in path.parent.iterdir()) == ["1.json", "1.json.output"]
    for whole in Record.load(path).whole(), Record.loads(record.dumps()):
        assert whole.turns[0].input == whole.turns[0].output == LARGE

    case.write_text(LARGE.replace("Yes", "Yet", 1))
    assert "1.in, which has changed" in run_onesrc(root, "replay", path, "--check", status=2).stderr
    case.unlink()
    with pytest.raises(InputError, match="which is gone"):
        Record.load(path).whole()

    judge.run_case(CAT, Case("1", "small\n")).save(path)
    assert json.loads(path.read_text())["version"] == 1 and list(path.parent.iterdir()) == [path]


@pytest.mark.needs("sh")
def test_a_large_dialogue_is_kept_whole(toy, root):
    (root / "cases/toy/talk.sh").write_text('cat "$1"; head -c "$(wc -c < "$1")" > /dev/null')
    judge = toy(kind="interactive", interactor="sh talk.sh")
    judge.run_case(CAT, Case("c", LARGE * 3)).save(root / "record.json")
    assert (root / "record.json").stat().st_size < 2 * LARGE_BYTES
    turns = Record.load(root / "record.json").whole().turns
    assert "".join(t.input for t in turns) == "".join(t.output for t in turns) == LARGE * 3


@pytest.mark.parametrize("comparison", ["tokens", "lines"])
def test_spaces_are_forgiven_in_a_large_output_and_words_are_not_joined(comparison):
    lines = LARGE_BYTES // 4
    expected = Content.of("12 3\n" * lines + "4 5\n")
    spaced = " 12 \t 3  \r\n" * lines
    assert difference(Content.of(spaced + "4  5"), expected, Rules(comparison)) is None
    found = difference(Content.of(spaced + "45"), expected, Rules(comparison))
    assert f"line {lines + 1}" in str(found)


@pytest.mark.parametrize(
    ("verdict", "printed", "kept"),
    [("OLE", [3, 6], [3, 1]), ("OLE", [1, 5, 3], [1, 3, 0]), ("WA", [5, 6], [5, 4])],
)
def test_what_a_failed_dialogue_keeps_of_its_output(verdict, printed, kept):
    quarter = 2**18  # Of a MiB.
    transcript = Transcript()
    for quarters in printed:
        transcript.carry_input(bytearray(b"?\n"), len)
        transcript.carry_output(bytearray(b"x" * quarters * quarter), len)
    done = Execution(Content(), "", {}, 1.0, Exit(0, 0.0, 0.0, 0.0, 0), (verdict, "why"))
    turns = Attempt.of_dialogue(transcript, done, None).turns
    assert [len(turn.output) / quarter for turn in turns] == kept
