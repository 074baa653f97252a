from collections import Counter, defaultdict

words = [input() for _ in range(int(input()))]
groups = defaultdict(list)
for word in words:
    groups["".join(sorted(word))].append(word)
sizes = Counter(len(group) for group in groups.values())
for size, count in sorted(sizes.items()):
    print(f"{size}: {count}")
