"""A slow, obvious solution for `onesrc stress` to compare with."""

count = int(input())
numbers = list(map(int, input().split()))
print(max(sum(numbers[start:end]) for end in range(1, count + 1) for start in range(end)))
