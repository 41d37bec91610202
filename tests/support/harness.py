"""What the tests in Python share."""

import subprocess
import sys
import time
import unittest


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, **options).stdout


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.05)
    return result


class TapResult(unittest.TestResult):
    def addSuccess(self, test):
        print(f"ok {self.testsRun} {test.id()}")

    def addError(self, test, err):
        super().addError(test, err)
        print(f"not ok {self.testsRun} {test.id()}")
        print(self.errors[-1][1], file=sys.stderr)

    addFailure = addError

    def addSkip(self, test, reason):
        print(f"ok {self.testsRun} {test.id()} # SKIP {reason}")


def main(case):
    suite = unittest.defaultTestLoader.loadTestsFromTestCase(case)
    print(f"1..{suite.countTestCases()}")
    sys.exit(not suite.run(TapResult()).wasSuccessful())
