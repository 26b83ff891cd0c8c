from collections import deque

board = [list(input()) for _ in range(12)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]

def bfs(x, y):
    q = deque([(x, y)])
    visited[x][y] = True
    group = [(x, y)]
    while q:
        a, b = q.popleft()
        for i in range(4):
            nx = a + dx[i]
            ny = b + dy[i]
            if 0 <= nx < 12 and 0 <= ny < 6:
                if not visited[nx][ny] and board[nx][ny] == board[x][y]:
                    visited[nx][ny] = True
                    q.append((nx, ny))
                    group.append((nx, ny))
    return group

def fall():
    for j in range(6):
        rest = []
        for i in range(12):
            if board[i][j] != '.':
                rest.append(board[i][j])
        for i in range(11, -1, -1):
            if rest:
                board[i][j] = rest.pop()
            else:
                board[i][j] = '.'

answer = 0
while True:
    visited = [[False] * 6] * 12
    flag = False
    for i in range(12):
        for j in range(6):
            if board[i][j] != '.' and not visited[i][j]:
                group = bfs(i, j)
                if len(group) >= 4:
                    flag = True
                    for x, y in group:
                        board[x][y] = '.'
    if not flag:
        break
    fall()
    answer += 1
print(answer)
