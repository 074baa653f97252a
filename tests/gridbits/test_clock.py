import builtins
import subprocess
import sys
import time

import pytest

from gridbits import clock
from gridbits.clock import Deadline, WorkBudget, process_age


def test_a_work_budget_runs_out_exactly_at_its_limit():
    budget = WorkBudget(10)
    assert [budget.spend(4), budget.spend(5), budget.expired()] == [False, False, False]
    assert (budget.used(), budget.left()) == (9, 1)
    assert budget.spend()
    assert budget.expired()


def test_a_deadline_follows_its_clock_and_ignores_work():
    now = [100.0]
    deadline = Deadline(2, clock=lambda: now[0])
    assert not deadline.spend(10**9)
    now[0] = 101.5
    assert (deadline.used(), deadline.left(), deadline.expired()) == (1.5, 0.5, False)
    now[0] = 103
    assert deadline.spend(0)
    assert deadline.left() == -1


def test_a_deadline_from_process_start_has_already_used_the_start_up():
    cpu = time.process_time()
    assert Deadline.from_process_start(10**6).used() >= cpu


@pytest.mark.skipif(sys.platform != "linux", reason="the start time comes from /proc")
def test_the_age_includes_time_spent_waiting_before_the_import():
    program = (
        "import time; time.sleep(0.3)\n"
        "from gridbits import clock\n"
        "clock.LONGEST_CREDIBLE_WAIT = 3600\n"
        "print(clock.process_age())"
    )
    before = time.monotonic()
    age = float(subprocess.check_output([sys.executable, "-c", program]))
    assert 0.3 <= age <= time.monotonic() - before + 0.02


def test_cpu_time_stands_in_without_proc(monkeypatch):
    def refuse(*arguments):
        raise FileNotFoundError

    with monkeypatch.context() as patch:
        patch.setattr(time, "process_time", lambda: 0.25)
        patch.setattr(builtins, "open", refuse)
        age = process_age()
    assert age == 0.25


def test_an_incredible_start_time_is_ignored(monkeypatch):
    monkeypatch.setattr(time, "process_time", lambda: 0.0)
    monkeypatch.setattr(clock, "LONGEST_CREDIBLE_WAIT", 0.0)
    assert process_age() == 0.0
