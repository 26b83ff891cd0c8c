# An ordinary solution, for the benchmarks.
from collections import deque

n, m = map(int, input().split())
end = dict(map(int, input().split()) for _ in range(n + m))
rolls = {1: 0}
queue = deque([1])
while queue:
    cell = queue.popleft()
    for landing in range(cell + 1, min(cell + 6, 100) + 1):
        rest = end.get(landing, landing)
        if rest not in rolls:
            rolls[rest] = rolls[cell] + 1
            queue.append(rest)
print(rolls[100])
