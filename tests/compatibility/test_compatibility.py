"""What has been released stays as it is.

TEST_RECORD_API=1 records additions, and the changes that have an upgrade step in the changelog.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness import main
from installation import SOURCE, InstalledCase
from upgrade_steps import UpgradeSteps

HERE = Path(__file__).parent
API, ABI = HERE / "api.txt", HERE / "libgtkfx-1.abi"
RECORDING = os.environ.get("TEST_RECORD_API") == "1"

# Of abidiff's exit status.
ERROR, ABI_CHANGE = 1, 4

ONE_PARAMETER_LESS = r"(<function-decl name='gtk_page_flip_go_to'.*\n).*<parameter.*\n"
STEP = "## Unreleased\n\n### Upgrade steps\n\n- `{}` has changed.\n"


class Compatibility(InstalledCase):
    def list_api(self, gir):
        return self.call(sys.executable, HERE / "list_api.py", gir).splitlines()

    def dump_abi(self):
        """Only what the installed headers show, and nothing of where it was built."""
        return self.call(
            "abidw", "--headers-dir", self.find("gtkfx.h").parent, "--drop-private-types",
            "--exported-interfaces-only", "--drop-undefined-syms", "--no-architecture",
            "--no-corpus-path", "--no-comp-dir-path", "--no-show-locs", "--no-elf-needed",
            "--no-parameter-names", "--short-locs", self.find("libgtkfx-1.so.0"))

    def diff_abi(self, recorded, suppressions=""):
        (self.root / "old.abi").write_text(recorded)
        (self.root / "new.abi").write_text(self.dump_abi())
        (self.root / "allowed.abignore").write_text(suppressions)
        return subprocess.run(
            ["abidiff", "--no-added-syms", "--suppr", "allowed.abignore", "old.abi", "new.abi"],
            cwd=self.root, stdout=subprocess.PIPE, text=True)

    def test_nothing_is_removed_or_changed(self):
        recorded, abi = set(API.read_text().splitlines()), ABI.read_text()
        present = self.list_api(self.find("GtkFx-1.gir"))
        lost = recorded - set(present)
        steps = UpgradeSteps((SOURCE / "CHANGELOG.md").read_text() if RECORDING else "",
                             lost, present)
        advice = "If this is meant, give it an upgrade step in CHANGELOG.md and record it.\n"

        self.assertEqual(steps.leave_out(lost), set(), advice)
        result = self.diff_abi(abi, steps.suppress(abi))
        self.assertEqual(result.returncode, 0, advice + result.stdout)
        if RECORDING:
            API.write_text("\n".join(present) + "\n")
            ABI.write_text(self.dump_abi())
        else:
            self.assertEqual(set(present) - recorded, set(), "record these additions")

    def test_a_change_to_the_gir_would_be_seen(self):
        gir, changed = self.find("GtkFx-1.gir").read_text(), self.root / "changed.gir"
        recorded = set(API.read_text().splitlines())

        for old, new in [('signal name="create-page"', 'signal name="make-page"'),
                         ('value="2"', 'value="3"'), (' nullable="1"', "")]:
            changed.write_text(gir.replace(old, new))
            self.assertNotEqual(recorded - set(self.list_api(changed)), set(), old)

    def test_a_change_to_the_abi_would_be_seen(self):
        abi = self.dump_abi()

        for changed in [abi.replace("gtk_page_flip_next", "gtk_page_flip_onward"),
                        re.sub(ONE_PARAMETER_LESS, r"\1", abi)]:
            self.assertTrue(self.diff_abi(changed).returncode & ABI_CHANGE)

    def test_a_step_allows_only_what_it_names(self):
        lost = {"method PageFlip.fold () -> none", "property PageFlip.fold-angle gdouble",
                "member PageLayout.triple", "class Fan GtkFxFan", "method Fan.open () -> none"}
        present = ["class PageFlip GtkPageFlip"]

        def left(changelog):
            steps = UpgradeSteps(changelog, lost, present)
            return {fact.split()[1] for fact in steps.leave_out(lost)}

        everything = left("")
        self.assertEqual(len(everything), len(lost))
        for name, allowed in [("gtk_page_flip_fold()", {"PageFlip.fold"}),
                              ("GtkPageFlip:fold-angle", {"PageFlip.fold-angle"}),
                              ("GTK_FX_PAGE_LAYOUT_TRIPLE", {"PageLayout.triple"}),
                              ("GtkFxFan", {"Fan", "Fan.open"}),
                              ("GtkPageFlip", set())]:
            self.assertEqual(left(STEP.format(name)), everything - allowed, name)

        self.assertEqual(left(STEP.format("GtkFxFan").replace("Unreleased", "0.2.0")), everything)
        self.assertEqual(left(STEP.format("GtkFxFan").replace("- ", "## 0.1.0\n- ")), everything)
        self.assertEqual(left("## Unreleased\n\n- `GtkFxFan` is faster.\n"), everything)

    def test_a_step_allows_its_change_to_the_abi(self):
        abi = self.dump_abi()

        for name, changed in [
            ("gtk_page_flip_onward()", abi.replace("gtk_page_flip_next", "gtk_page_flip_onward")),
            ("gtk_page_flip_go_to()", re.sub(ONE_PARAMETER_LESS, r"\1", abi)),
            ("GtkFxPageLayout", abi.replace("GTK_FX_PAGE_LAYOUT_AUTO", "GTK_FX_PAGE_LAYOUT_ANY")),
        ]:
            for step, status in [(name, 0), ("gtk_page_flip_previous()", ABI_CHANGE)]:
                suppressions = UpgradeSteps(STEP.format(step), [], []).suppress(changed)
                result = self.diff_abi(changed, suppressions)
                self.assertEqual(result.returncode & (ABI_CHANGE | ERROR), status, result.stdout)


if __name__ == "__main__":
    main(Compatibility)
