"""A seed of the monkey gives the same run to the microsecond, however busy the machine is."""

import os
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import main

HEADLESS, MONKEY = sys.argv[1:]
ACTIONS = 500


def log_run(seed):
    """Each action, frame and change of a property, with its time."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("TEST_MONKEY")}
    result = subprocess.run([HEADLESS, MONKEY, "nested", str(seed), str(ACTIONS)],
                            env=env | {"TEST_MONKEY_LOG": "1"}, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-4000:]
    return [line for line in result.stderr.splitlines() if line[:1].isdigit()]


class Replay(unittest.TestCase):
    def test_runs_side_by_side_agree_only_on_one_seed(self):
        with ThreadPoolExecutor() as pool:
            first, again, other = pool.map(log_run, [1, 1, 2])

        self.assertGreater(len(first), ACTIONS)
        for line, (ours, theirs) in enumerate(zip(first, again, strict=True)):
            self.assertEqual(ours, theirs, f"line {line}")
        self.assertNotEqual(first, other)


if __name__ == "__main__":
    main(Replay)
