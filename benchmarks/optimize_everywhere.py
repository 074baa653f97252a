"""A pytest plugin that turns `--optimize` on in every build that the tests' helpers make.

Usage: PYTHONPATH=benchmarks:tests/bundle .venv/bin/pytest -p optimize_everywhere tests/bundle/FILE
"""

from dataclasses import replace

import bundling

from onesrc.bundle.build import build

bundling.build = lambda options: build(replace(options, optimize=True))
