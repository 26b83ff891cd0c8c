from collections import deque

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

count = [-1] * 101
count[1] = 0
q = deque([1])
while q:
    now = q.pop()
    for dice in range(1, 6):
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in move:
            nxt = move[nxt]
        if count[nxt] == -1:
            count[nxt] = count[now] + 1
            q.append(nxt)
print(count[100])
