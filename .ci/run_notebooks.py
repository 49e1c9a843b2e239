"""Runs the notebooks as tests, each in a process of its own, and counts them (`nbdev-test` prints no count)."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

NBDEV_TEST = Path(sys.executable).with_name("nbdev-test")


def passes(notebook: Path) -> bool:
    start = time.perf_counter()
    one_thread = os.environ | {"OMP_NUM_THREADS": "1"}
    run = subprocess.run([NBDEV_TEST, notebook], capture_output=True, text=True, env=one_thread, check=False)
    passed = run.returncode == 0 and "Success." in run.stdout  # nbdev-test also exits 0 when it runs nothing
    print(f"{'ok    ' if passed else 'FAILED'} {notebook} ({time.perf_counter() - start:.0f} s)", flush=True)
    output = (run.stdout + run.stderr).splitlines(keepends=True)
    print("".join(line for line in output if not passed or line.startswith("SKIPPED")), end="", flush=True)
    return passed


if __name__ == "__main__":
    notebooks = [Path(name) for name in sys.argv[1:]] or sorted(Path("nbs").glob("**/*.ipynb"))
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        results = list(pool.map(passes, [path for path in notebooks if ".ipynb_checkpoints" not in path.parts]))
    print(f"{sum(results)} passed, {results.count(False)} failed")
    sys.exit(not results or not all(results))
