"""The programs that make the solutions' weights. Nothing here is uploaded.

Each solution that learns has a package here, with its command in `train.py`. Run it from the root
of the clone, as in `python -m training.tron.train --help`. The solution's page in docs/solutions/
gives the full commands and how long they take.

A trainer imports its solution, so that it learns with the features that the solution plays with.
A solution never imports a trainer.
"""
