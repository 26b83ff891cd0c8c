"""Compiles Main.py. Prints the minor version, and each module that is not in the standard library.

It runs with -I -S, so that what is installed on this machine cannot be found.
"""
import sys

# Windows lacks these, and an old Python the last three. BOJ has them.
ON_BOJ = {"resource", "fcntl", "termios", "posix", "readline", "graphlib", "zoneinfo", "tomllib"}


def imports(statements):
    """Not those in a try, which the solution can do without."""
    for statement in statements:
        kind = type(statement).__name__
        if kind == "Import":
            yield from (module.name for module in statement.names)
        elif kind == "ImportFrom":
            yield statement.module or "sys"
        elif kind != "Try":
            yield from imports(getattr(statement, "body", []) + getattr(statement, "orelse", []))


def is_standard(name):
    if name in ON_BOJ or name in sys.builtin_module_names:
        return True
    return any(finder.find_spec(name, None) for finder in sys.meta_path)


print(sys.version_info[1], flush=True)
text = open("Main.py", "rb").read()
compile(text, "Main.py", "exec")
if b"import" in text:
    ONLY_THE_TREE = 0x400
    names = {name.split(".")[0] for name in imports(compile(text, "Main.py", "exec", ONLY_THE_TREE).body)}
    print(*sorted(name for name in names if not is_standard(name)))
