"""Shake: find the top-level statements that the program needs.

Input: a `Program`, and the path constants that an earlier shake of it evaluated.
Output: `Shaken`: the live parts, what they can see of the program by reflection, and the imports
and files that they need but a bundle cannot hold. No tree is edited.

Following a live import may load a module that changes earlier answers; `build` then shakes again.
"""
