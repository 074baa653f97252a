"""Link: join the live statements into one tree, and choose their final names.

Input: `Shaken`.
Output, in three steps:

1. `layout.lay_out` gives a `Layout`: which modules are flattened, their order and their variables.
2. `link.link` gives `Linked`: one tree, made of the modules' own nodes, with provisional names.
3. `rename.rename` writes the final names into that tree, and returns the original ones.
"""
