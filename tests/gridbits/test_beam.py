import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridbits.beam import History, best, crowding, distinct
from gridbits.clock import Deadline, WorkBudget
from gridbits.hashing import scramble, zobrist_keys
from gridbits.pacing import Pacer

# Few values, so that ties and copies are common.
candidates = st.lists(st.tuples(st.integers(-5, 5), st.integers(0, 9)), min_size=1, max_size=60)


def arrays(pairs):
    scores, labels = np.array(pairs).T
    return scores.astype(np.float32), labels


@given(candidates, st.integers(1, 70))
def test_best_is_the_head_of_a_stable_sort(pairs, count):
    scores, _ = arrays(pairs)
    ranked = sorted(range(len(pairs)), key=lambda index: -scores[index])
    assert best(scores, count).tolist() == sorted(ranked[:count])


@given(candidates)
def test_distinct_keeps_one_best_of_each_hash_when_slots_differ(pairs):
    scores, labels = arrays(pairs)
    labels %= 4
    kept = distinct(scores, labels.astype(np.uint64) << np.uint64(62))
    expected = {label: scores[labels == label].max() for label in labels}
    assert sorted(zip(labels[kept], scores[kept], strict=True)) == sorted(expected.items())


@given(candidates)
def test_distinct_loses_no_hash_when_all_share_a_slot(pairs):
    scores, labels = arrays(pairs)
    kept = distinct(scores, labels.astype(np.uint64))
    for label in labels:
        assert scores[kept][labels[kept] == label].max() == scores[labels == label].max()


def test_distinct_removes_most_copies_of_scrambled_keys():
    random = np.random.default_rng(0)
    labels = random.integers(0, 2000, 6000)
    kept = distinct(random.random(6000, np.float32), scramble(labels))
    assert set(labels[kept]) == set(labels)
    assert len(kept) < 1.15 * len(set(labels))


def test_no_candidates_are_no_trouble():
    nothing = np.empty(0, np.float32)
    assert len(distinct(nothing, np.empty(0, np.uint64))) == len(best(nothing, 3)) == 0


@given(candidates)
def test_crowding_is_the_soft_maximum_of_each_group(pairs):
    scores, labels = arrays(pairs)
    groupings = [(labels, 0.3), (labels % 2, 0.2)]

    def soft_maximum(members):
        return 2 * math.log(sum(math.exp((score - scores.max()) / 2) for score in members))

    expected = [
        sum(strength * soft_maximum(scores[groups == groups[i]]) for groups, strength in groupings)
        for i in range(len(pairs))
    ]
    assert crowding(scores, groupings, 2).tolist() == pytest.approx(expected, abs=1e-4)


def test_history_follows_parents_back_to_the_root():
    history = History()
    assert history.moves_to(0) == []
    history.record(np.array([0, 0]), np.array([7, 8]))
    history.record(np.array([1, 0, 1]), np.array([1, 2, 3]))
    assert [history.moves_to(state) for state in range(3)] == [[8, 1], [7, 2], [8, 3]]
    assert len(history) == 2


def test_zobrist_keys_are_splitmix64():
    def twin(index):
        word = index * 0x9E3779B97F4A7C15 % 2**64
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        word = (word ^ word >> 27) * 0x94D049BB133111EB % 2**64
        return word ^ word >> 31

    assert zobrist_keys(50).tolist() == [twin(index) for index in range(1, 51)]
    assert zobrist_keys(1)[0] == 0xE220A8397B1DCDAF


def test_a_pacer_shares_out_a_work_budget():
    pacer = Pacer(WorkBudget(10_200), overhead=100)
    assert pacer.width(10) == 0
    pacer.record(100)
    assert (pacer.width(10), pacer.layers(400), pacer.width(1000)) == (900, 20, 0)


def test_a_pacer_ends_on_time_though_the_machine_slows_down():
    now = [0.0]
    pacer = Pacer(Deadline(2, clock=lambda: now[0]), overhead=100)
    widths = []
    for layers in range(200, 0, -1):
        widths.append(pacer.width(layers))
        now[0] += (widths[-1] + 100) * (1e-6 if layers > 100 else 2e-6)
        pacer.record(widths[-1])
    assert now[0] == pytest.approx(2, abs=0.002)
    assert widths[150] < 0.55 * widths[50]


def test_a_pause_is_not_taken_for_slowness():
    now = [0.0]
    pacer = Pacer(Deadline(100, clock=lambda: now[0]), overhead=0)
    now[0] = 49
    pacer.resume()
    now[0] = 50
    pacer.record(10)
    assert pacer.layers(10) == 50
