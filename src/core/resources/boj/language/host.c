/* Runs a C or C++ solution with a big stack, holds it to a limit of CPU time, and reports that
 * time and its true peak of memory. The limits are in the environment.
 *   host PROGRAM ARGS...   runs it once, on the host's own streams
 *   host --serve PROGRAM   runs it on input after input; WorkerProcess.java has the protocol
 * Windows has no fork. There this is linked into the solution, and watches it from a thread. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MILLIS atol(getenv("CHECKER_MILLIS"))
#define MEMORY_MB atol(getenv("CHECKER_MEMORY_MB"))

#ifdef _WIN32
#define PSAPI_VERSION 1
#include <windows.h>
#include <psapi.h>

enum { LOOK_EVERY_MILLIS = 20, TICKS_IN_A_MILLI = 10000 };

/* Not through a stream, whose lock the solution may hold. */
static void say(const char *format, unsigned long number) {
  char line[40];
  DWORD written;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), line, sprintf(line, format, number), &written, NULL);
}

static unsigned long peak_kib(void) {
  PROCESS_MEMORY_COUNTERS counters;
  if (!GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)) return 0;
  return counters.PeakWorkingSetSize / 1024;
}

static long cpu_millis(void) {
  ULONGLONG started, ended, kernel, user;
  GetProcessTimes(GetCurrentProcess(), (FILETIME *) &started, (FILETIME *) &ended,
                  (FILETIME *) &kernel, (FILETIME *) &user);
  return (kernel + user) / TICKS_IN_A_MILLI;
}

static void report(void) {
  say("checker-peak %lu\n", peak_kib());
  say("checker-cpu %lu\n", cpu_millis());
}

static DWORD WINAPI watch(LPVOID unused) {
  do Sleep(LOOK_EVERY_MILLIS);
  while (cpu_millis() <= MILLIS && peak_kib() <= MEMORY_MB * 1024UL);
  report();
  return TerminateProcess(GetCurrentProcess(), 1);
}

/* Otherwise abort() could not be told from exit(3). */
static void aborted(int number) { _exit(0xC0000409); }

/* A crash needs no dialog and no error report, which takes seconds. */
static LONG WINAPI crashed(EXCEPTION_POINTERS *crash) {
  return TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
}

__attribute__((constructor)) static void start(void) {
  SetUnhandledExceptionFilter(crashed);
  signal(SIGABRT, aborted);
  atexit(report);
  CreateThread(NULL, 64 * 1024, watch, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
}

#else
#include <arpa/inet.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { REPLY = 0x7265706C, MOST_STDOUT = 64 * 1024, MOST_STDERR = 256 * 1024 };
static char bytes[MOST_STDERR + 1];

static void limit(int resource, rlim_t most) {
  struct rlimit now;
  getrlimit(resource, &now);
  now.rlim_cur = most < now.rlim_max ? most : now.rlim_max;
  setrlimit(resource, &now);
}

static long millis(struct timeval time) { return time.tv_sec * 1000 + time.tv_usec / 1000; }

/* Returns the status as a shell would. */
static int run(char **command, const int *streams) {
  int status;
  struct rusage usage;
  pid_t child = vfork();
  if (child == 0) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    limit(RLIMIT_CPU, (MILLIS + 999) / 1000);
    for (int fd = 0; fd < 3; fd++) dup2(streams[fd], fd);
    execv(command[0], command);
    _exit(126);
  }
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) exit(126);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  dprintf(streams[2], "checker-peak %ld\n", usage.ru_maxrss);
  long cpu = millis(usage.ru_utime) + millis(usage.ru_stime);
  /* The system may stop it a moment before its own account of the time reaches the limit. */
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU && cpu <= MILLIS) cpu = MILLIS + 1;
  dprintf(streams[2], "checker-cpu %ld\n", cpu);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void send_number(int number) {
  uint32_t ordered = htonl(number);
  fwrite(&ordered, 4, 1, stdout);
}

static void send_file(int fd, int most) {
  int length = pread(fd, bytes, most + 1, 0);
  if (length < 0 || length > most) _exit(1); /* A new process will show the flood. */
  send_number(length);
  fwrite(bytes, 1, length, stdout);
}

static void serve(char **command) {
  int streams[3];
  for (int fd = 0; fd < 3; fd++) {
    char name[] = "../stream-XXXXXX";
    streams[fd] = mkstemp(name);
  }
  limit(RLIMIT_FSIZE, 2 * MOST_STDERR);
  send_number(REPLY);
  for (uint32_t length; fflush(stdout) == 0 && fread(&length, 4, 1, stdin) == 1;) {
    length = fread(bytes, 1, ntohl(length), stdin);
    if (pwrite(streams[0], bytes, length, 0) < 0) return;
    for (int fd = 0; fd < 3; fd++) {
      if (ftruncate(streams[fd], fd == 0 ? length : 0) || lseek(streams[fd], 0, SEEK_SET)) return;
    }
    int status = run(command, streams);
    if (status == 128 + SIGXFSZ) return;
    send_number(REPLY);
    send_number(status);
    send_file(streams[1], MOST_STDOUT);
    send_file(streams[2], MOST_STDERR);
  }
}

int main(int argc, char **argv) {
  static const int own_streams[] = {0, 1, 2};
  limit(RLIMIT_STACK, (rlim_t) MEMORY_MB << 20);
  limit(RLIMIT_CORE, 0);
  if (strcmp(argv[1], "--serve") != 0) return run(argv + 1, own_streams);
  serve(argv + 2);
  return 0;
}
#endif
