"""Drives the demo with a mouse, and saves what it shows: record_clips.py DEMO FOLDER [CLIP...]"""

# SPDX-License-Identifier: LGPL-2.1-or-later

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageGrab, ImageOps

RATE = 20
SIZE = (400, 300)
DESK = "#a79f99"  # beside a book that is higher than that

WINDOW = (0, 0, 1280, 820)
SIDEBAR_X, FIRST_ROW_Y, ROW_HEIGHT = 70, 78, 44
PAGES = "book scrolling photo trails gallery shoal card beam flag figure faces slides".split()

# Where the mouse is, and whether its button is down.
Mouse = tuple[float, float, bool]
Script = Callable[[float], Mouse]

AWAY: Mouse = (1500, 1500, False)


def drags(*strokes: tuple[float, float, float, float, float, float]) -> Script:
    """Each stroke is a start and an end in seconds, and two points."""

    def script(now: float) -> Mouse:
        for start, end, x0, y0, x1, y1 in strokes:
            if start - 0.2 < now < end + 0.1:
                share = min(max((now - start) / (end - start), 0), 1) ** 1.5
                return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share, start - 0.1 < now <= end
        return AWAY

    return script


def clicks(*points: tuple[float, float, float]) -> Script:
    """Each is a time in seconds, and a point."""

    def script(now: float) -> Mouse:
        start, x, y = max((point for point in points if point[0] - 0.03 <= now), default=points[0])
        return x, y, start <= now < start + 0.04

    return script


def in_turn(first: Script, second: Script) -> Script:
    """The second has the mouse whenever the first leaves it."""
    return lambda now: second(now) if first(now) == AWAY else first(now)


def loops(seconds: float, pressed: bool) -> Script:
    def script(now: float) -> Mouse:
        angle = 2 * math.pi * now / seconds
        return 560 + 280 * math.sin(angle), 400 + 170 * math.sin(2 * angle), pressed

    return script


@dataclass
class Clip:
    page: str
    seconds: float
    script: Script = drags()
    crop: tuple[int, int, int, int] = (166, 115, 954, 706)
    lead: float = 0.5  # the seconds for which the page runs before that
    opens_text: bool = False
    quality: int = 45


NEXT_SLIDE, EFFECTS, GENIE, SCATTER = (915, 792), (1180, 145), (1180, 303), (1180, 338)

CLIPS = {
    "text-flow": Clip("book", 2.6, drags((0.3, 1.5, 915, 700, 380, 600)), lead=1.5,
                      crop=(166, 56, 954, 767), opens_text=True),
    "zoom": Clip("photo", 3.4, in_turn(drags((1.0, 1.5, 560, 420, 470, 460)),
                                       clicks((0.2, 600, 440), (0.32, 600, 440),
                                              (2.8, 470, 460), (2.92, 470, 460)))),
    "transition-bin": Clip("slides", 3.6, clicks(
        (0.1, *NEXT_SLIDE), (0.6, *EFFECTS), (0.9, *GENIE), (1.3, *NEXT_SLIDE),
        (1.8, *EFFECTS), (2.1, *SCATTER), (2.5, *NEXT_SLIDE)), crop=(166, 176, 954, 767)),
    "page-flip": Clip("book", 4.6, drags((0.3, 0.9, 735, 640, 330, 600),
                                         (1.7, 2.7, 915, 640, 430, 540),
                                         (3.2, 3.9, 205, 640, 700, 590))),
    "scroll-area": Clip("scrolling", 3.6, drags((0.2, 0.45, 370, 520, 370, 260),
                                                (1.6, 1.85, 370, 200, 370, 590)),
                        crop=(166, 56, 954, 647)),
    "trail-overlay": Clip("trails", 1.6, loops(1.6, True), lead=1.6),
    "deform-grid": Clip("gallery", 2.6, loops(2.6, False), lead=2.6),
    "deform-bin": Clip("card", 3.0, drags((0.2, 0.6, 700, 300, 810, 230),
                                          (1.5, 1.8, 450, 480, 350, 520))),
    "morph": Clip("faces", 2.8, clicks((0.2, 645, 792)), quality=85),
    "shoal": Clip("shoal", 3.4, drags((1.9, 2.0, 180, 70, 180, 70)), lead=2),
    "beam": Clip("beam", 2.6, drags((0.2, 0.8, 780, 440, 850, 200)), lead=3),
    "flag": Clip("flag", 1.7),
    "figure": Clip("figure", 2.4),
}


def send(mouse: Mouse, was_pressed: bool) -> None:
    x, y, pressed = mouse
    button = [] if pressed == was_pressed else ["mousedown" if pressed else "mouseup", "1"]
    subprocess.run(["xdotool", "mousemove", str(round(x)), str(round(y)), *button], check=True)


def play(clip: Clip, seconds: float, script: Script) -> list[Image.Image]:
    frames: list[Image.Image] = []
    start, mouse = time.monotonic(), AWAY
    while (now := time.monotonic() - start) < seconds:
        was_pressed, mouse = mouse[2], script(now)
        send(mouse, was_pressed)
        if now >= len(frames) / RATE:
            frames.append(ImageGrab.grab(clip.crop))
        time.sleep(0.004)
    return frames


def open_page(name: str) -> None:
    y = FIRST_ROW_Y + ROW_HEIGHT * PAGES.index(name)
    subprocess.run(["xdotool", "mouseup", "1", "mousemove", str(SIDEBAR_X), str(y), "click", "1"],
                   check=True)
    time.sleep(0.2)


def record(clip: Clip, path: Path) -> None:
    open_page(clip.page)
    is_loop = clip.lead == clip.seconds
    play(clip, clip.lead, clip.script if is_loop else drags())
    frames = [ImageOps.pad(frame, SIZE, Image.Resampling.LANCZOS, DESK)
              for frame in play(clip, clip.seconds, clip.script)]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=1000 // RATE,
                   quality=clip.quality, method=6)


def photograph(path: Path) -> None:
    """The whole window, with a leaf held in mid-turn."""
    open_page("book")
    play(CLIPS["page-flip"], 2.45, CLIPS["page-flip"].script)
    time.sleep(0.3)
    ImageGrab.grab(WINDOW).resize((960, 615), Image.Resampling.LANCZOS).save(path, quality=85)


def write_text(folder: str) -> Path:
    """The prose of the sample book, several times over."""
    sample = ElementTree.parse(Path(__file__).parent.parent / "demo" / "demo-sample-book.ui")
    labels = [label.text or "" for label in sample.iterfind(".//property[@name='label']")]
    prose = [" ".join(text.split()) + "\n" for text in labels if len(text) > 100]
    path = Path(folder, "The Turning Page.txt")
    path.write_text("".join(prose) * 9, encoding="utf-8")
    return path


def main() -> None:
    demo, folder, *names = sys.argv[1:]
    for name in names or ["demo", *CLIPS]:
        if name != "demo" and name not in CLIPS:
            sys.exit(f"There is no clip {name}. There are: demo, {', '.join(CLIPS)}")

        opens_text = name in CLIPS and CLIPS[name].opens_text
        with (tempfile.TemporaryDirectory() as scratch,
              subprocess.Popen([demo, write_text(scratch)] if opens_text else [demo]) as program):
            try:
                time.sleep(0.6)
                if name == "demo":
                    photograph(Path(folder, "demo.webp"))
                else:
                    record(CLIPS[name], Path(folder, name + ".webp"))
            finally:
                program.terminate()


if __name__ == "__main__":
    main()
