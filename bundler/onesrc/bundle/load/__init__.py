"""Load: find, parse, bind and simplify the modules that the entry script imports.

Input: the `Options`, and which annotations to keep.
Output: a `Program`, which says what each import loads and what each name refers to.

`load.load` loads what is always imported. A module behind an import in a function or a branch is
loaded when a later pass first asks about that import.
"""
