"""The listening side of AT-SPI, for the program that is the first argument."""

import os
import subprocess
import sys
import unittest

import gi
from harness import run, wait_until

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402


def children(node):
    node.clear_cache()
    return list(filter(None, map(node.get_child_at_index, range(node.get_child_count()))))


def descendants(node):
    for child in children(node):
        yield child
        yield from descendants(child)


def find(node, name):
    return next((found for found in descendants(node) if found.get_name() == name), None)


def eventually(condition):
    def poll():
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            return condition()
        except GLib.Error:  # A node went away while it was being read.
            return None

    return wait_until(poll)


class ScreenReader(unittest.TestCase):
    def open(self, name, *arguments, **variables):
        """Starts the program, and finds the widget that is the subject by its name."""
        env = dict(os.environ, LD_LIBRARY_PATH=os.environ["TEST_LD_LIBRARY_PATH"],
                   G_DEBUG="fatal-criticals", GTK_USE_PORTAL="0", GIO_USE_VFS="local", **variables)
        program = self.enterContext(subprocess.Popen([sys.argv[1], *arguments], env=env))
        self.addCleanup(program.terminate)

        def find_subject():
            self.assertIsNone(program.poll())
            apps = children(Atspi.get_desktop(0))
            return next((find(a, name) for a in apps if a.get_process_id() == program.pid), None)

        self.subject = eventually(find_subject)
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Subject$",
            "windowfocus", "--sync")
        return self.subject

    def hear(self, event_type, describe):
        heard = []
        listener = Atspi.EventListener.new(lambda event: heard.append(describe(event)))
        listener.register(event_type)
        self.addCleanup(listener.deregister, event_type)
        return heard

    def expect_focus(self, name):
        def is_focused(node):
            node.clear_cache()
            return node.get_state_set().contains(Atspi.StateType.FOCUSED)

        eventually(lambda: is_focused(find(self.subject.get_application(), name)))
