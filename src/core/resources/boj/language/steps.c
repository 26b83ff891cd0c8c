/* Chooses the mutant, and stops it after so many steps. Instrumenter.java has the protocol. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int checker_edit;
static int left, half;
static char seen[4096];

/* Before the solution's own globals, whose values may depend on the mutant. */
__attribute__((constructor(101))) static void choose(void) {
  char digits[17] = {0};
  if (read(0, digits, 16) != 16) _exit(1);
  checker_edit = atoi(digits);
  left = atoi(digits + 8);
  half = left / 2;
}

void checker_step(int block) {
  if (--left < 0) _exit(99);
  if (checker_edit != 0) return;
  if (left == half) {
    fputs("@half ", stderr);
    memset(seen, 0, sizeof seen);
  }
  if (block >= (int) sizeof seen || seen[block]) return;
  fprintf(stderr, "@%d ", block);
  fflush(stderr);
  seen[block] = 1;
}
