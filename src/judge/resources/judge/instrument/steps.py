# Runs the text in the request, and stops it after so many steps. Instrumenter.java has the protocol.
import os
import sys

head = os.read(0, 24)
number, left, length = (int(head[at : at + 8]) for at in (0, 8, 16))
text = os.read(0, length)
half, seen = left // 2, set()


def step(block):
    global left
    left -= 1
    if left < 0:
        raise SystemExit(99)


def traced_step(block):
    step(block)
    if left == half:
        os.write(2, b"@half ")
        seen.clear()
    if block not in seen:
        seen.add(block)
        os.write(2, b"@%d " % block)


def open_after_the_request(file, *rest, **named):
    return open(0 if file == "/dev/stdin" else file, *rest, **named)


program = {"__name__": "__main__", "__file__": __file__, "open": open_after_the_request}
program["checker_step"] = step if number else traced_step
try:
    # The worker keeps sys from run to run, and each mutant is tried on several inputs in a row.
    if getattr(sys, "checker_code", (None,))[0] != text:
        sys.checker_code = text, compile(text, "edit", "exec")
except SyntaxError:
    raise SystemExit(98)
try:
    exec(sys.checker_code[1], program)
except Exception:
    raise SystemExit(1)  # A traceback would take longer than the run.
