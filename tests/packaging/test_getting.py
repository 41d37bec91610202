"""Each way to get the library, from a folder outside the checkout."""

import json
import os
import shutil
import tempfile
import unittest
from pathlib import Path

import tutorial
from harness import main, run
from installation import SOURCE, check_book_turns, make_env

# These builds are only run, so they need not be fast or carry debug symbols.
QUICK = "--buildtype=plain"


class Getting(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.repository = cls.root / "repository"

        # The test runner points this at the build under test.
        os.environ.pop("LD_LIBRARY_PATH", None)
        shutil.copytree(SOURCE, cls.repository, ignore=lambda folder, names: [
            name for name in names
            if name == ".git" or Path(folder, name, "meson-private").exists()])
        git = ["git", "-C", cls.repository, "-c", "user.name=test", "-c", "user.email=test@invalid"]
        run(*git, "init", "--quiet")
        run(*git, "add", ".")
        run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "The tree under test")

    def copy_starter(self, language, name):
        return shutil.copytree(SOURCE / "demo" / "starters" / language, self.root / name)

    def install(self, project, *options, env=None):
        """Returns the prefix."""
        build, prefix = project / "build", self.root / f"{project.name}-prefix"
        run("meson", "setup", QUICK, "--prefix", prefix, *options, build, project, env=env)
        run("meson", "install", "-C", build, env=env)
        return prefix

    def get_options(self, project, module):
        """Those with which Flatpak would build a module of the project's manifest."""
        manifest = json.loads(next(project.glob("org.*.json")).read_text())
        return next(each for each in manifest["modules"] if each["name"] == module)["config-opts"]

    def test_tarball_installs_under_a_prefix_where_both_starters_find_it(self):
        run("meson", "setup", self.root / "dist", self.repository)
        run("meson", "dist", "--no-tests", "-C", self.root / "dist")
        shutil.unpack_archive(next(self.root.glob("dist/meson-dist/*.tar.xz")), self.root / "tar")

        starters = [self.copy_starter(language, language) for language in ("c", "python")]
        options = self.get_options(starters[0], "gtkfx")
        prefix = self.install(next((self.root / "tar").iterdir()), *options)
        self.assertEqual(list(prefix.rglob("gtkfx-demo")), [])
        self.assertEqual(len(list(prefix.rglob("GtkFx.pyi"))), 1)

        env = make_env(prefix)
        for starter in starters:
            self.assertEqual(self.get_options(starter, "gtkfx"), options)
            installed = self.install(starter, *self.get_options(starter, "starter"), env=env)
            check_book_turns(installed / "bin" / "starter", env=env)

    def test_subproject_from_a_git_url_builds_only_the_library(self):
        starter = self.copy_starter("c", "wrapped")
        build_file = starter / "meson.build"
        build_file.write_text(build_file.read_text().replace(", fallback: 'gtkfx'", ""))
        (starter / "subprojects").mkdir()
        (starter / "subprojects" / "gtkfx.wrap").write_text(
            f"[wrap-git]\nurl = {self.repository.as_uri()}\nrevision = HEAD\n\n"
            "[provide]\ndependency_names = gtkfx-1\n")

        prefix = self.install(starter, "--force-fallback-for=gtkfx")
        targets = json.loads(run("meson", "introspect", "--targets", starter / "build"))
        self.assertEqual({target["name"] for target in targets if target["type"] == "executable"},
                         {"starter", "make-catalog"})
        check_book_turns(prefix / "bin" / "starter")

    def test_tutorial_works_to_the_letter(self):
        home = self.root / "home"
        home.mkdir()
        env = dict(os.environ, HOME=str(home))
        copy, set_up, install_and_run, *edits = tutorial.read_blocks()
        run("bash", "-ec", copy.code + set_up.code, cwd=self.repository, env=env)

        # The shell gives way to the app, so that the test can end that.
        install, start = install_and_run.code.split("&&")
        options = {"cwd": home / "reader", "env": env}
        run("bash", "-ec", install, **options)
        check_book_turns("bash", "-c", "exec" + start, **options)
        for block in edits:
            block.apply(home / "reader")
        run("bash", "-ec", install, **options)
        tutorial.check_reader(home, "bash", "-c", "exec" + start, **options)

        # Builder's Run button looks for it among the targets.
        targets = json.loads(run("meson", "introspect", "--targets", "_build", **options))
        self.assertIn([str(home / ".local/bin/starter")],
                      [target.get("install_filename") for target in targets])

    def test_demo_builds_with_the_options_of_its_manifest(self):
        tree = shutil.copytree(self.repository, self.root / "demo")
        options = self.get_options(tree / "build-aux" / "flatpak", "gtkfx")
        prefix = self.install(tree, *options, "-Dpdf=disabled")
        self.assertRegex(run(prefix / "bin" / "gtkfx-demo", "--version"), rb"^gtkfx-demo \d")

    def test_translation_template_has_the_strings(self):
        tree = shutil.copytree(self.repository, self.root / "translated")
        run("meson", "setup", "-Dintrospection=disabled", tree / "build", tree)
        run("meson", "compile", "-C", tree / "build", "gtkfx-1-pot")
        self.assertIn("The file does not exist", (tree / "widgets/po/gtkfx-1.pot").read_text())


if __name__ == "__main__":
    main(Getting)
