"""A baseline to beat: sweep the board column by column, eating everything in any order."""

size = int(input().split()[0])
columns = (("U" if column % 2 else "D") * (size - 1) for column in range(1, size))
print(*"R".join(["D" * (size - 5), *columns]), sep="\n")
