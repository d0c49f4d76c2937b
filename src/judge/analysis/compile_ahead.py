"""Compiles the programs that a stand-in will turn into most often, once for all their tests."""

import sys


def compile_ahead(sources: list[str]) -> None:
    compiled = vars(sys)["compiled_ahead"] = {}
    for source in sources:
        try:
            compiled[source] = compile(source, "/work/main.py", "exec")
        except Exception:
            continue  # Its test meets the same error.
