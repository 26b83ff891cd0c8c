# An ordinary solution, for the benchmarks.
rows = [input() for _ in range(12)]
stacks = [[row[x] for row in reversed(rows) if row[x] != "."] for x in range(6)]
chains = 0
while True:
    board = {(x, y): puyo for x in range(6) for y, puyo in enumerate(stacks[x])}
    seen, popped = set(), set()
    for start in board:
        if start in seen:
            continue
        seen.add(start)
        group = [start]
        for x, y in group:
            for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if cell not in seen and board.get(cell) == board[start]:
                    seen.add(cell)
                    group.append(cell)
        if len(group) >= 4:
            popped.update(group)
    if not popped:
        break
    stacks = [[p for y, p in enumerate(stacks[x]) if (x, y) not in popped] for x in range(6)]
    chains += 1
print(chains)
