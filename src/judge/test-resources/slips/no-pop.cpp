#include <iostream>
#include <queue>
using namespace std;

int warp[101];
bool visited[101];

int bfs() {
    queue<pair<int, int>> q;
    q.push({1, 0});
    visited[1] = true;
    while (!q.empty()) {
        int pos = q.front().first;
        int cnt = q.front().second;
        if (pos == 100) return cnt;
        for (int i = 1; i <= 6; i++) {
            int np = pos + i;
            if (np > 100) break;
            if (warp[np] != 0) np = warp[np];
            if (visited[np]) continue;
            visited[np] = true;
            q.push({np, cnt + 1});
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        warp[a] = b;
    }
    cout << bfs() << '\n';
    return 0;
}
