"""Writes pictures as people have them into FOLDER/good, and broken ones into FOLDER/bad.

Upright, each good one has a red, a green, a blue and a white quarter, in reading order.
"""

import io
import os
import struct
import sys
import zlib
from pathlib import Path

from PIL import Image

ORIENTATION_TAG = 0x0112

# What a camera does to the upright picture before it stores it with each orientation.
STORED_AS = {2: Image.FLIP_LEFT_RIGHT, 3: Image.ROTATE_180, 4: Image.FLIP_TOP_BOTTOM,
             5: Image.TRANSPOSE, 6: Image.ROTATE_90, 7: Image.TRANSVERSE, 8: Image.ROTATE_270}


def quarters(width=1200, height=600):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)])
    return picture.resize((width, height), Image.NEAREST)


def encode(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def photograph(orientation, kind):
    exif = Image.Exif()
    exif[ORIENTATION_TAG] = orientation
    stored = quarters().transpose(STORED_AS[orientation]) if orientation > 1 else quarters()
    return encode(stored, kind, exif=exif)


def png_chunk(body):
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))


def good_files():
    jpeg, png = encode(quarters(), "JPEG"), encode(quarters(), "PNG")
    return {
        **{f"orientation {n}.jpg": photograph(n, "JPEG") for n in range(1, 9)},
        **{f"orientation {n}.tif": photograph(n, "TIFF") for n in range(1, 9)},
        "progressive.jpg": encode(quarters(), "JPEG", progressive=True),
        "grey.jpg": encode(quarters().convert("L"), "JPEG"),
        "cmyk.jpg": encode(quarters().convert("CMYK"), "JPEG"),
        "motion photo.jpg": jpeg + b"\0\0\0\x18ftypmp42" + bytes(range(256)) * 400,
        "palette.png": encode(quarters().convert("P"), "PNG"),
        "alpha.png": encode(quarters().convert("RGBA"), "PNG"),
        "animated.gif": encode(quarters(), "GIF", save_all=True, duration=5000,
                               append_images=[quarters().rotate(180)]),
        "compressed.tiff": encode(quarters(), "TIFF", compression="tiff_lzw"),
        "picture.bmp": encode(quarters(), "BMP"),
        "picture.webp": encode(quarters(), "WEBP", lossless=True),
        "really a jpeg.png": jpeg,
        "no ending": png,
        "SHOUTED.JPG": jpeg,
        "<b>Q&A \"quoted\".png": png,
        os.fsdecode(b"caf\xe9.png"): png,
        "panorama.jpg": encode(quarters(40000, 600), "JPEG"),
        "strip.png": encode(quarters(70000, 200), "PNG"),
    }


def bad_files():
    noise = Image.effect_noise((600, 400), 60).convert("RGB")
    halved = {f"truncated.{kind.lower()}": encode(noise, kind)
              for kind in ["JPEG", "PNG", "GIF", "TIFF", "BMP", "WEBP"]}
    halved["truncated progressive.jpeg"] = encode(noise, "JPEG", progressive=True)

    jpeg, gif = encode(quarters(), "JPEG"), encode(quarters(), "GIF")
    size_at = jpeg.index(b"\xff\xc0") + 5
    header = png_chunk(b"IHDR" + struct.pack(">IIBBBBB", 16001, 16000, 8, 2, 0, 0, 0))
    return {
        **{name: data[:len(data) // 2] for name, data in halved.items()},
        "empty.jpg": b"",
        "page.jpg": b"<html>Not found</html>",
        "huge.png": b"\x89PNG\r\n\x1a\n" + header + png_chunk(b"IDAT" + zlib.compress(b"\0")),
        "huge.jpg": jpeg[:size_at] + struct.pack(">HH", 60000, 60000) + jpeg[size_at + 4:],
        "huge.gif": gif[:6] + struct.pack("<HH", 20000, 20000) + gif[10:],
    }


def main(folder):
    for name, files in [("good", good_files()), ("bad", bad_files())]:
        (folder / name).mkdir(parents=True)
        for file_name, data in files.items():
            (folder / name / file_name).write_bytes(data)

    Image.new("RGB", (1, 1), (0, 255, 0)).save(folder / "dot.png")
    os.mkfifo(folder / "bad" / "pipe.jpg")
    (folder / "bad" / "folder.jpg").mkdir()
    (folder / "bad" / "loop.jpg").symlink_to("loop.jpg")
    with open(folder / "bad" / "film.jpg", "wb") as sparse:
        sparse.truncate(2 << 30)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
