"""Rewrite the linked tree for speed. docs/optimizing.md says what is promised.

`known/` proves facts about the program. `rewrites/` holds one rewrite a file, and `optimize.py`
runs them in order.

A function whose name starts with `is_`, `may_` or `why_not_` holds conditions that correctness
depends on. benchmarks/optimize_conditions.py removes each in turn, and expects a test to fail.
Limits that only decide whether a rewrite pays are kept out of such functions.
"""
