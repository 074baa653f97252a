"""Source maps: lead from a bundle's text back to its sources.

In a build, the input is the linked tree and its text, and the output the spans of a `SourceMap`.
After a crash, the input is that map and a traceback, and the output the traceback of the sources.
"""
