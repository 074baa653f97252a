"""A seeded slice of benchmarks/hunt.py, and each piece that its programs are made of."""

import pytest
from bundling import bundle_of, write_project
from hunting import in_real_processes, run_here, try_seed
from scenes import PIECES, Generator

SCENES = {"features": Generator.feature_scene, "dead": Generator.dead_scene}


@pytest.mark.parametrize("kind", PIECES)
def test_each_piece_runs_and_survives_bundling(kind, tmp_path):
    wrong = []
    for seed, title in enumerate(PIECES[kind]):
        generator = Generator(seed, **{kind: title})
        SCENES.get(kind, Generator.state_scene)(generator)
        entry = write_project(tmp_path / str(seed), generator.files())
        expected = run_here(entry.read_text(), entry.parent)
        assert not expected[1], title
        bundle = bundle_of(entry, "compact" if kind == "dead" else "min")
        if run_here(bundle.text, None) != expected or "dead" in bundle.text:
            wrong.append(title)
    assert not wrong


def test_a_slice_of_the_hunt(tmp_path):
    seeds = [seed for seed in range(100) if seed % 4]  # test_generated_programs has the others.
    trials = {seed: try_seed(seed, tmp_path / str(seed)) for seed in seeds}
    assert [seed for seed, trial in trials.items() if trial.actual != trial.expected] == []
    # The programs would prove little if their reflection switched shaking or renaming off.
    assert sum(trial.had_code_dropped for trial in trials.values()) > len(seeds) / 2
    assert sum(trial.had_globals_renamed for trial in trials.values()) > len(seeds) / 2


@pytest.mark.parametrize("seed", [1, 2, 3, 5])
def test_a_run_inside_this_process_matches_a_real_one(seed, tmp_path):
    trial = try_seed(seed, tmp_path / "src")
    real = in_real_processes(tmp_path / "src" / "main.py", trial.bundle, tmp_path / "run")
    assert real == (trial.expected, trial.actual)
