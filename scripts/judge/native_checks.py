"""A task's calls and checks as a pytest file. Each test loads the program afresh."""

import json
import os
import resource
import signal
from pathlib import Path

import pytest
from judge_prelude import install_if_expected

CHECKS: list[str] = json.loads(Path("checks.json").read_text())
SECONDS = 2
MEMORY_BYTES = 2**31

install_if_expected(os.getcwd() + "/")
resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
signal.signal(signal.SIGPROF, lambda *_: pytest.fail("The time ran out."))


@pytest.mark.parametrize("index", range(len(CHECKS)))
def test(index: int) -> None:
    scope = {"__name__": "main"}
    signal.setitimer(signal.ITIMER_PROF, SECONDS)
    try:
        exec(Path("main.py").read_bytes(), scope)
        exec(CHECKS[index], scope)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
