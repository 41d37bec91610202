"""What has been released stays as it is. TEST_RECORD_API=1 records additions, and only those."""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness import main
from installation import InstalledCase

HERE = Path(__file__).parent
API, ABI = HERE / "api.txt", HERE / "libgtkfx-1.abi"
RECORDING = os.environ.get("TEST_RECORD_API") == "1"

# Of abidiff's exit status.
ABI_CHANGE = 4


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

    def diff_abi(self, recorded):
        (self.root / "old.abi").write_text(recorded)
        (self.root / "new.abi").write_text(self.dump_abi())
        return subprocess.run(["abidiff", "--no-added-syms", "old.abi", "new.abi"], cwd=self.root,
                              stdout=subprocess.PIPE, text=True)

    def test_nothing_of_the_api_is_removed_or_changed(self):
        recorded, present = API.read_text().splitlines(), self.list_api(self.find("GtkFx-1.gir"))

        self.assertEqual(set(recorded) - set(present), set())
        if RECORDING:
            API.write_text("\n".join(present) + "\n")
        else:
            self.assertEqual(set(present) - set(recorded), set(), "record these additions")

    def test_nothing_of_the_abi_is_removed_or_changed(self):
        result = self.diff_abi(ABI.read_text())

        self.assertEqual(result.returncode, 0, result.stdout)
        if RECORDING:
            ABI.write_text(self.dump_abi())

    def test_a_change_to_the_gir_would_be_seen(self):
        gir, changed = self.find("GtkFx-1.gir").read_text(), self.root / "changed.gir"
        recorded = set(API.read_text().splitlines())

        for old, new in [('signal name="create-page"', 'signal name="make-page"'),
                         ('value="2"', 'value="3"'), (' nullable="1"', "")]:
            changed.write_text(gir.replace(old, new))
            self.assertNotEqual(recorded - set(self.list_api(changed)), set(), old)

    def test_a_change_to_the_abi_would_be_seen(self):
        abi = self.dump_abi()
        one_parameter_less = r"(<function-decl name='gtk_page_flip_go_to'.*\n).*<parameter.*\n"

        for changed in [abi.replace("gtk_page_flip_next", "gtk_page_flip_onward"),
                        re.sub(one_parameter_less, r"\1", abi)]:
            self.assertTrue(self.diff_abi(changed).returncode & ABI_CHANGE)


if __name__ == "__main__":
    main(Compatibility)
