"""The array path: thousands of positions at a time in numpy, judged by a small network."""
