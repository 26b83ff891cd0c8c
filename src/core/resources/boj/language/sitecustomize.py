"""Python imports this by itself. It reports a run's true peak of memory."""
import atexit
import os
import sys

# BOJ's Python has no limit on the digits of an integer.
if hasattr(sys, "set_int_max_str_digits"):
    sys.set_int_max_str_digits(0)

# Its thread needs no interpreter lock, so it also sees the line of a long call such as "x in list".
if "CHECKER_PROFILE" in os.environ:
    import faulthandler

    faulthandler.dump_traceback_later(0.02, repeat=True)

if sys.platform == "win32":
    import _thread
    import ctypes
    import time

    def peak_kib():
        # PROCESS_MEMORY_COUNTERS is two 32-bit numbers, then PeakWorkingSetSize and seven more sizes.
        counters = (ctypes.c_size_t * 10)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return counters[8 // ctypes.sizeof(ctypes.c_size_t)] // 1024

    def stop_a_runaway(limit_kib):
        """Elsewhere the checker does this, but on Windows Java cannot see another process's memory."""
        while peak_kib() <= limit_kib:
            time.sleep(0.05)
        report_peak()
        os._exit(1)

elif sys.platform == "darwin":
    import resource

    def peak_kib():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024

else:

    def peak_kib():
        """On Linux, getrusage would include what the checker held before it started this process."""
        with open("/proc/self/status", "rb") as status:
            return int(status.read().split(b"VmHWM:")[1].split()[0])


@atexit.register
def report_peak():
    try:
        os.write(2, b"checker-peak %d\n" % peak_kib())
    except (OSError, IndexError):
        pass


if sys.platform == "win32":
    _thread.start_new_thread(stop_a_runaway, (int(os.environ["CHECKER_MEMORY_MB"]) * 1024,))
