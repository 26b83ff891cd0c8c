// Prints a small input of 16928 for the seed in its argument, for the benchmark of a problem directory.
#include <cstdio>
#include <cstdlib>

int main(int, char** arguments) {
  srand(atoi(arguments[1]));
  printf("1 1\n%d %d\n", 2 + rand() % 24, 75 + rand() % 24);
  printf("%d %d\n", 51 + rand() % 24, 26 + rand() % 24);
}
