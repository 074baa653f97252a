"""The bundler: a small compiler from many modules to one file.

Input: `Options`, which name an entry script. Output: a `Bundle`. `build.py` lists the passes, and
docs/architecture.md explains them.
"""
