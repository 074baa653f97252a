n = int(input())
columns, rising, falling = [False] * n, [False] * 2 * n, [False] * 2 * n
count = 0


def is_free(row, column):
    return not (columns[column] or rising[row + column] or falling[row - column + n])


def mark(row, column, taken):
    columns[column] = rising[row + column] = falling[row - column + n] = taken


def place(row):
    global count
    if row == n:
        count += 1
        return
    for column in range(n):
        if is_free(row, column):
            mark(row, column, True)
            place(row + 1)
            mark(row, column, False)


place(0)
print(count)
