DX = [1, 0, -1, 0]
DY = [0, 1, 0, -1]


def main():
    height, width = map(int, input().split())
    grid = [input() for _ in range(height)]
    seen = [False] * (height * width)

    def cell(y, x):
        return y * width + x

    def is_new_land(y, x):
        if y < 0 or y >= height or x < 0 or x >= width:
            return False
        return grid[y][x] == "#" and not seen[cell(y, x)]

    def fill(y, x):
        seen[cell(y, x)] = True
        stack, size = [(y, x)], 0
        while stack:
            y, x = stack.pop()
            size += 1
            for k in range(4):
                ny, nx = y + DY[k], x + DX[k]
                if not is_new_land(ny, nx):
                    continue
                seen[cell(ny, nx)] = True
                stack.append((ny, nx))
        return size

    for y in range(height):
        for x in range(width):
            if is_new_land(y, x):
                print(fill(y, x))


main()
