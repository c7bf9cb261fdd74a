"""The stopwatch that several benchmarks share."""

import os
import statistics
import subprocess
import sys
import time

import psutil

COMMAND = [sys.executable, "-m", "tutor.cli"]


def heading() -> None:
    print(f"{f'{os.cpu_count()} cores, medians':<52}{'wall s':>9}{'CPU s':>9}{'cores':>7}")


def show(name: str, work, runs: int = 1) -> None:
    """Print the median wall and CPU seconds of `work(run)`, child processes included."""
    walls, cpus = [], []
    for run in range(runs):
        wall, cpu = time.perf_counter(), _cpu_seconds()
        work(run)
        walls.append(time.perf_counter() - wall)
        cpus.append(_cpu_seconds() - cpu)
    wall, cpu = statistics.median(walls), statistics.median(cpus)
    print(f"{name:<52}{wall:>9.3f}{cpu:>9.3f}{cpu / wall:>7.1f}", flush=True)


def process(*command: object, **variables: str):
    """Work for `show`: one run of a command, with these environment variables added."""
    arguments, env = list(map(str, command)), os.environ | variables
    return lambda _: subprocess.run(arguments, env=env, check=True, capture_output=True)


def _cpu_seconds() -> float:
    times = psutil.Process().cpu_times()
    return time.process_time() + times.children_user + times.children_system
