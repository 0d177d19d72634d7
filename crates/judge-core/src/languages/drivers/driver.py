"""Calls the function in solution.py on the JSON values on stdin, and prints its answer."""

import json
import os
import sys
from typing import Any

NAME = "FUNCTION_NAME"
LEETCODE_IMPORTS = ["typing", "string", "math", "bisect", "collections", "functools", "heapq", "itertools"]


def arguments(text: str) -> list[Any]:
    values = []
    while text := text.lstrip(", \t\r\n"):
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(value)
        text = text[end:]
    return values


def function() -> Any:
    # As a module, the file does not run its `if __name__ == "__main__":` block.
    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    if NAME != "solution":
        for library in LEETCODE_IMPORTS:
            exec(f"import {library}; from {library} import *; from builtins import pow", names)  # noqa: S102
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), names)  # noqa: S102
    if NAME not in names and not hasattr(names.get("Solution"), NAME):
        sys.exit(f"the file defines no function `{NAME}`")
    return names[NAME] if NAME in names else getattr(names["Solution"](), NAME)


def main() -> None:
    stdout, is_judged = sys.stdout, "JUDGE_CALL" in os.environ

    def write(text: str) -> None:
        stdout.flush()
        stdout.buffer.write(text.encode())

    write("\x1ebegin\n" if is_judged else "")
    values = arguments(sys.stdin.buffer.read().decode())
    try:
        answer = json.dumps(function()(*values), ensure_ascii=False)
    except Exception as error:  # noqa: BLE001
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)
    write(f"\x1ejson\n{answer}\n\x1eend\n" if is_judged else f"{answer}\n")


main()
