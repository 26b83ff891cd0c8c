#include <stdio.h>

int jump[101];
int dist[101];
int queue[200];

int main(void) {
    int n, m, a, b;
    int front = 0, rear = 0;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        scanf("%d %d", &a, &b);
        jump[a] = b;
    }
    for (int i = 0; i <= 100; i++)
        dist[i] = -1;
    dist[1] = 0;
    queue[rear++] = 1;
    while (front < rear) {
        int now = queue[front++];
        for (int d = 1; d <= 6; d++) {
            int next = now + d;
            if (jump[next] > 0)
                next = jump[next];
            if (dist[next] == -1) {
                dist[next] = dist[now] + 1;
                queue[rear++] = next;
            }
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
