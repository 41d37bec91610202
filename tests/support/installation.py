"""A copy of the library outside the checkout, and programs that are run against it."""

import contextlib
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import run, wait_until

SOURCE = Path(os.environ["TEST_SOURCE_DIR"])
EXAMPLES = SOURCE / "demo" / "examples"

PREAMBLE = (
    "import gi; gi.require_versions({'GtkFx': '1', 'Gtk': '4.0', 'Gdk': '4.0'})\n"
    "from gi.repository import Gdk, Gio, GLib, GObject, Gtk, GtkFx\n"
)


def find_window(title):
    found = subprocess.run(
        ["xdotool", "search", "--onlyvisible", "--name", f"^{title}$"], stdout=subprocess.PIPE
    )
    return found.stdout.decode().strip()


def brightness(window, x, y):
    dump = run("xwd", "-silent", "-id", window)

    def field(index):
        return int.from_bytes(dump[4 * index:4 * index + 4], "big")

    header_size, bits_per_pixel, stride, n_colors = field(0), field(11), field(12), field(19)
    return dump[header_size + 12 * n_colors + y * stride + x * bits_per_pixel // 8 + 1]


def make_env(root):
    """The variables with which programs find the library that is under a folder."""
    env = dict(os.environ, G_DEBUG="fatal-warnings")
    for name, marker in [
        ("LD_LIBRARY_PATH", "libgtkfx-1.so.0"),
        ("GI_TYPELIB_PATH", "GtkFx-1.typelib"),
        ("PKG_CONFIG_PATH", "gtkfx-1.pc"),
    ]:
        folder = next(root.rglob(marker)).parent
        env[name] = os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
    return env


@contextlib.contextmanager
def running(*command, **options):
    run("xdotool", "mousemove", 1500, 1500)
    with subprocess.Popen(command, **options) as program:
        try:
            yield program
            assert program.poll() is None, "it has exited"
        finally:
            program.terminate()


def lift_corner(window):
    """For a window of 400 x 560 that is light at the bottom."""
    wait_until(lambda: brightness(window, 250, 500) > 240)
    run("xdotool", "mousemove", "--window", window, 395, 500, "mousedown", 1,
        "mousemove", "--window", window, 370, 500,
        "mousemove", "--window", window, 120, 500)
    # The roll's shadow lies on the second page.
    wait_until(lambda: brightness(window, 250, 500) < 200)
    run("xdotool", "mouseup", 1)


def check_book_turns(*command, **options):
    """For a window that is named after its page."""
    with running(*command, **options):
        window = wait_until(lambda: find_window("Page 1"))
        lift_corner(window)
        wait_until(lambda: find_window("Page 2"))
        wait_until(lambda: brightness(window, 250, 500) > 200)


def find_snippets(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)


def check_readme_program(*python, **options):
    [program] = find_snippets(SOURCE / "README.md", "python")
    assert len([line for line in program.splitlines() if line]) <= 10
    with running(*python, "-c", program, **options):
        lift_corner(wait_until(lambda: find_window("Drag a corner")))


class InstalledCase(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("meson", "install", "--no-rebuild", "--quiet", "-C", os.environ["TEST_BUILD_DIR"],
            "--destdir", cls.root)
        cls.env = make_env(cls.root)

        # The files were put under a staging folder, so the prefix that they name moves with them.
        pc_file = cls.find("gtkfx-1.pc")
        pc_file.write_text(pc_file.read_text().replace("prefix=/", f"prefix={cls.root}/", 1))

    @classmethod
    def find(cls, name):
        return next(cls.root.rglob(name))

    def call(self, *command):
        return run(*command, env=self.env, cwd=self.root).decode()

    def python(self, code):
        return self.call(sys.executable, "-c", PREAMBLE + code)

    def compile(self, source, *options):
        pkg_config = os.environ.get("PKG_CONFIG", "pkg-config")
        flags = self.call(pkg_config, "--cflags", "--libs", "gtkfx-1")
        self.call("cc", source, *options, *shlex.split(flags))

    def assert_book_turns(self, *command):
        check_book_turns(*command, env=self.env, cwd=self.root)
