"""Runs ../Main.py on input after input. WorkerProcess.java has the protocol."""
import gc
import os
import struct
import sys
import threading
import time
import types

from sitecustomize import report_peak

REPLY = 0x7265706C
MOST_STDOUT = 64 * 1024
MOST_STDERR = 256 * 1024


def run(code):
    """Runs the solution as a new __main__, and returns its exit status."""
    sys.setrecursionlimit(1000)
    streams = [open(fd, mode, 8192, "utf-8", closefd=False) for fd, mode in enumerate("rww")]
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    status = 0
    try:
        exec(code, module.__dict__)
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        status = 1
        sys.excepthook(*sys.exc_info())
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    for stream in streams[1:] + [sys.stdout]:
        if not getattr(stream, "closed", False):
            stream.flush()
    # A file such as open(1, "w") must close now, and not during the next run.
    sys.stdin, sys.stdout, sys.stderr = streams
    module.__dict__.clear()
    gc.collect()
    return status


def tail(file, most):
    file.seek(max(0, file.seek(0, os.SEEK_END) - most))
    text = file.read()
    return struct.pack(">i", len(text)) + text


def stop_a_flood(files):
    """A new process will show it, and writes to a pipe and not to the disk."""
    while all(os.fstat(file.fileno()).st_size <= 2 * MOST_STDERR for file in files):
        time.sleep(0.05)
    os._exit(1)


def serve():
    with open("../Main.py", "rb") as source:
        code = compile(source.read(), "../Main.py", "exec")
    requests = open(os.dup(0), "rb")
    replies = open(os.dup(1), "wb")
    # Real files stand behind descriptors 0, 1 and 2, so that open(0) works as on BOJ.
    if hasattr(os, "memfd_create"):  # Emptying a file on disk takes as long as a run.
        files = [open(os.memfd_create("stream"), "r+b", buffering=0) for _ in range(3)]
    else:
        files = [open("../%d-%d" % (os.getpid(), fd), "w+b", buffering=0) for fd in range(3)]
    threading.Thread(target=stop_a_flood, args=[files], daemon=True).start()
    if hasattr(gc, "freeze"):
        gc.freeze()  # Makes the collection after each run cheap.
    replies.write(struct.pack(">i", REPLY))
    replies.flush()
    while True:
        (length,) = struct.unpack(">i", requests.read(4))
        for fd, (file, text) in enumerate(zip(files, [requests.read(length), b"", b""])):
            if file.tell() or text:
                file.truncate(0)
                file.seek(0)
            if text:
                file.write(text)
                file.seek(0)
            os.dup2(file.fileno(), fd)
        start = time.monotonic()
        status = run(code)
        if time.monotonic() - start > 0.01:  # No shorter run can fill the memory.
            report_peak()
        if files[1].seek(0, os.SEEK_END) > MOST_STDOUT:
            return
        replies.write(struct.pack(">ii", REPLY, status))
        replies.write(tail(files[1], MOST_STDOUT) + tail(files[2], MOST_STDERR))
        replies.flush()


worker = sys.modules["__main__"]  # Keeps these globals alive when run replaces the module.
serve()
