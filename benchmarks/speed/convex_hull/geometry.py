def minus(p, q):
    return p[0] - q[0], p[1] - q[1]


def cross(p, q):
    return p[0] * q[1] - p[1] * q[0]


def turns_left(a, b, c):
    return cross(minus(b, a), minus(c, a)) > 0


def half_hull(points):
    hull = []
    for point in points:
        while len(hull) > 1 and not turns_left(hull[-2], hull[-1], point):
            hull.pop()
        hull.append(point)
    return hull[:-1]
