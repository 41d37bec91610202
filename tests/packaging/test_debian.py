"""The Debian packages: lintian passes them, and apt installs what programs need."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import main, run
from installation import EXAMPLES, SOURCE, check_book_turns, check_readme_program

# For a mount namespace of its own, so that the system stays as it is. Changes last between calls.
ON_OVERLAY = """
for folder in etc usr var; do
  mkdir -p "$0/$folder" "$0/$folder-work"
  layers="lowerdir=/$folder,upperdir=$0/$folder,workdir=$0/$folder-work"
  mount -t overlay overlay -o "$layers" "/$folder"
done
exec "$@"
"""

# What a desktop session would set. None of them says where a library is.
KEPT = ("DISPLAY", "GDK_BACKEND", "GTK_A11Y", "GSETTINGS_BACKEND", "LIBGL_ALWAYS_SOFTWARE")


class Debian(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.env = {name: os.environ[name] for name in KEPT if name in os.environ}
        cls.env["PATH"] = "/usr/sbin:/usr/bin:/sbin:/bin"
        cls.system = ["unshare", "--mount", "sh", "-ec", ON_OVERLAY, cls.root / "layers"]

        run(SOURCE / "build-aux" / "package", cls.root, env=cls.env)
        cls.packages = sorted(cls.root.glob("*.deb"))
        cls.may_mount = subprocess.run([*cls.system, "true"]).returncode == 0

    def install(self, pattern):
        if not self.may_mount:
            self.skipTest("installing needs root, and overlay mounts")
        self.call("apt-get", "install", "--yes", "--no-install-recommends",
                  *self.root.glob("libgtkfx-1-0_*.deb"), *self.root.glob(pattern))

    def call(self, *command):
        return run(*self.system, *command, env=self.env, cwd=self.root)

    def test_1_there_is_a_package_for_each_part(self):
        self.assertEqual([path.name.split("_")[0] for path in self.packages],
                         ["gir1.2-gtkfx-1", "gtkfx-demo", "libgtkfx-1-0", "libgtkfx-1-dev",
                          "libgtkfx-1-doc"])

    def test_2_readme_program_needs_only_the_typelib(self):
        self.install("gir1.2-*.deb")
        check_readme_program(*self.system, "python3", env=self.env, cwd="/")

    def test_3_c_example_builds_and_the_demo_runs(self):
        self.install("*.deb")
        self.call("sh", "-c", 'cc "$0" $(pkg-config --cflags --libs gtkfx-1)', EXAMPLES / "book.c")
        check_book_turns(*self.system, "./a.out", env=self.env, cwd=self.root)
        self.assertRegex(self.call("gtkfx-demo", "--version"), rb"^gtkfx-demo \d")


if __name__ == "__main__":
    main(Debian)
