"""Emit: write the linked tree as text, at the level asked for.

Input: the renamed tree, with the `Shaken` and `Layout` that it came from, and the build's digest.
Output: `Emitted`: the text to submit, the code that it runs, and the libraries credited.

The tree is tidied in place first, so afterwards it is exactly what the code should parse to.
"""
