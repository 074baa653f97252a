"""The contest solutions. Each runs on its judge with gridbits and nothing else of ours."""
