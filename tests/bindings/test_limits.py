"""Input far past each limit is refused by name, in a process with little memory and time."""

import os
import resource
import subprocess
import sys

from harness import main, run
from installation import PREAMBLE, InstalledCase

MEBIBYTES, SECONDS = 768, 20


def cap(seconds):
    resource.setrlimit(resource.RLIMIT_DATA, (MEBIBYTES << 20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)


GALLERY = """
grid = GtkFx.DeformGrid(model=Gio.ListStore(), tile_size=%d)
grid.props.model.splice(0, 0, [Gio.File.new_for_path(path) for path in %r])
grid.connect("load-failed", lambda *details: print(details[-1].message))
window = Gtk.Window(child=grid, default_width=1024, default_height=1024)
window.present()

def load(position):
    grid.scroll_to(position)
    ticks = []
    grid.add_tick_callback(lambda *details: ticks.append(1) or len(ticks) < 2)
    while len(ticks) < 2 or grid.props.loading:
        GLib.MainContext.default().iteration(True)
"""


class Limits(InstalledCase):
    def run_capped(self, code, seconds=SECONDS):
        result = subprocess.run(
            [sys.executable, "-c", f"{PREAMBLE}GtkFx.init()\n{code}"], text=True,
            env=dict(self.env, G_DEBUG="", GSK_RENDERER="cairo"), capture_output=True,
            preexec_fn=lambda: cap(seconds))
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

    def test_picture_sizes(self):
        run("/usr/bin/python3", f"{os.environ['TEST_SUPPORT_DIR']}/make_pictures.py",
            self.root / "pictures")
        limits = {"huge.png": "256 megapixels", "huge.jpg": "256 megapixels",
                  "huge.gif": "256 megapixels", "film.jpg": "1024 MiB"}
        paths = [str(self.root / "pictures" / "bad" / name) for name in limits]
        errors = self.run_capped(GALLERY % (160, paths) + "load(0)").stdout

        for name, limit in limits.items():
            self.assertRegex(errors, f"{name}.*limit of {limit}")

    def test_cache_bytes(self):
        """Each picture takes 3 MiB, so all of them would not fit under the cap."""
        paths = [self.root / f"{n}.pgm" for n in range(MEBIBYTES // 3 + 20)]
        paths[0].write_bytes(b"P5 1024 1024 255 " + bytes(1 << 20))
        for path in paths[1:]:
            os.link(paths[0], path)

        result = self.run_capped(
            GALLERY % (1024, list(map(str, paths))) + f"for i in range({len(paths)}): load(i)",
            seconds=len(paths))
        self.assertEqual(result.stdout, "")


if __name__ == "__main__":
    main(Limits)
