"""A baseline to beat: visit the points in the order given."""

print(*range(int(input())))
