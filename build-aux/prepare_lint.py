"""Writes a build's compile commands to BUILD_DIR/lint, in the form that clang-tidy reads fastest.

Usage: prepare_lint.py BUILD_DIR CLANG
"""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

GCC_HEADER = r" -fpch-preprocess -include \S+"


def get_header_for_clang(entry: dict[str, str]) -> str:
    """Each target has its own, since their flags differ."""
    return f"lint/{Path(entry['output']).parent.name}.pch"


def get_flags(entry: dict[str, str]) -> list[str]:
    """Clang-tidy skips system headers."""
    flags = re.sub(GCC_HEADER, "", entry["command"]).partition(" -MD ")[0]
    return shlex.split(flags.replace(" -I/usr/", " -isystem /usr/"))[1:]


def main(build_dir: Path, clang: str) -> None:
    commands: dict[str, dict[str, object]] = {}

    (build_dir / "lint").mkdir(exist_ok=True)
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        arguments = [clang, *get_flags(entry), entry["file"]]
        if entry["output"].endswith(".gch"):
            subprocess.run([*arguments, "-o", get_header_for_clang(entry)], cwd=build_dir,
                           check=True)
            continue
        if re.search(GCC_HEADER, entry["command"]):
            arguments += ["-include-pch", get_header_for_clang(entry)]

        # A file that tests compile again is checked once, as it is shipped.
        commands.setdefault(entry["file"], {
            "directory": entry["directory"], "file": entry["file"], "arguments": arguments,
        })

    (build_dir / "lint" / "compile_commands.json").write_text(json.dumps(list(commands.values())))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
