"""Input far past each limit is refused by name, in a process with little memory and time."""

import resource
import subprocess
import sys

from harness import main
from installation import PREAMBLE, InstalledCase

MEBIBYTES, SECONDS = 768, 20


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEBIBYTES << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)


class Limits(InstalledCase):
    def run_capped(self, code):
        result = subprocess.run(
            [sys.executable, "-c", f"{PREAMBLE}GtkFx.init()\n{code}"], preexec_fn=cap, text=True,
            env=dict(self.env, G_DEBUG="", GSK_RENDERER="cairo"), capture_output=True)
        self.assertEqual(result.returncode, 0, result.stderr[-2000:])
        return result

    def assert_refuses(self, make, add, limit):
        errors = self.run_capped(f"it = {make}\nfor i in range({limit * 20}): {add}").stderr
        refusals = [line for line in errors.splitlines() if "GtkFx-WARNING" in line]

        self.assertEqual(len(refusals), 19 * limit)
        self.assertIn(str(limit), refusals[0].partition("cannot")[2])

    def test_the_cap_works(self):
        with self.assertRaisesRegex(AssertionError, "MemoryError"):
            self.run_capped(f"bytearray({MEBIBYTES} << 20)")

    def test_bones(self):
        self.assert_refuses("GtkFx.ArmatureDeformer()", "it.add_bone(-1, 0, 0, 1, 1)", 64)

    def test_key_frames_of_a_bone(self):
        self.assert_refuses("GtkFx.ArmatureDeformer(); it.add_bone(-1, 0, 0, 1, 1)",
                            "it.add_keyframe(0, i, 10)", 1024)

    def test_key_frames_of_a_lattice(self):
        self.assert_refuses("GtkFx.LatticeDeformer()", "it.add_keyframe(i, [0.5] * 32)", 1024)

    def test_pins(self):
        self.assert_refuses("GtkFx.ElasticDeformer()", "it.pin(0, 0, 0.1, 0.1)", 256)

    def test_loads(self):
        self.assert_refuses("GtkFx.ElasticDeformer()", "it.add_load(1, 1, 0, 5)", 256)

    def test_feature_lines(self):
        self.assert_refuses("GtkFx.Morph()", "it.add_line_pair(0, 0, 1, 1, 0, 1, 1, 0)", 256)

    def test_lattice_and_mesh_sizes(self):
        for kind, name in [("Lattice", "columns"), ("Lattice", "rows"), ("Jelly", "columns"),
                           ("Jelly", "rows"), ("Jelly", "layers"), ("Elastic", "resolution")]:
            result = self.run_capped(
                f"it = GtkFx.{kind}Deformer(); before = it.props.{name}\n"
                f"it.set_{name}(10 ** 9); it.props.{name} = 10 ** 9\n"
                f"assert it.props.{name} == before")
            self.assertIn(name, result.stderr)

    def test_trails_and_points(self):
        self.run_capped(
            "it = GtkFx.TrailOverlay(hold=True); window = Gtk.Window(child=it); window.present()\n"
            "while not it.get_mapped(): GLib.MainContext.default().iteration(True)\n"
            "for i in range(200000): it.add_point(i if i % 2 else 0, i * 37 % 200, i * 11 % 200)\n"
            "assert it.props.active")


if __name__ == "__main__":
    main(Limits)
