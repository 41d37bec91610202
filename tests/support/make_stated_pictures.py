"""Writes pictures that state their colour, alpha or orientation in every way, under FOLDER.

green/ is (40, 170, 70) in sRGB, grey/ is (100, 100, 100), and pink/ is (223, 132, 132) over white.
upright/ has the quarters of make_pictures.py, cut/ lacks some pixels, and dots/ is finely printed.
"""

import struct
import sys
import zlib
from pathlib import Path

from make_pictures import ORIENTATION_TAG, STORED_AS, encode, png_chunk, quarters
from PIL import Image

SIZE = (48, 24)
GREEN = (40, 170, 70)
PINK = (191, 10, 10, 128)

# The red, green and blue of each space in the XYZ of ICC profiles.
SRGB = [(0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141)]
P3 = [(0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)]
ADOBE = [(0.6097, 0.3111, 0.0195), (0.2053, 0.6257, 0.0609), (0.1492, 0.0632, 0.7446)]
BT2020 = [(0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7968)]
D50 = (0.9642, 1, 0.8249)


def to_light(sample):
    signal = sample / 255
    return signal / 12.92 if signal <= 0.04045 else ((signal + 0.055) / 1.055) ** 2.4


def srgb_curve(light):
    return 12.92 * light if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055


def pq_curve(light):
    root = (light * 203 / 10000) ** 0.1593017578125
    return ((0.8359375 + 18.8515625 * root) / (1 + 18.6875 * root)) ** 78.84375


def power(gamma):
    return lambda light: light ** (1 / gamma)


def determinant(m):
    return sum(m[0][i] * (m[1][i - 2] * m[2][i - 1] - m[1][i - 1] * m[2][i - 2]) for i in range(3))


def convert(color, space, curve, full=255):
    xyz = [sum(to_light(color[i]) * SRGB[i][axis] for i in range(3)) for axis in range(3)]
    light = [determinant(space[:i] + [xyz] + space[i + 1:]) / determinant(space) for i in range(3)]
    return tuple(round(full * curve(part)) for part in light)


def xyz_tag(xyz):
    return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(part * 65536) for part in xyz))


def gamma_tag(gamma):
    return b"curv\0\0\0\0" + struct.pack(">IHH", 1, round(gamma * 256), 0)


def profile(kind, space, connection, tags):
    tags = {b"wtpt": xyz_tag(D50), **tags}
    table, data = b"", b""
    for name, tag in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(tag))
        data += tag
    header = (struct.pack(">III", 132 + len(table) + len(data), 0, 0x02100000) + kind + space
              + connection + bytes(12) + b"acsp" + bytes(28) + xyz_tag(D50)[8:])
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def rgb_profile(space, gamma):
    tags = {name + b"XYZ": xyz_tag(xyz) for name, xyz in zip([b"r", b"g", b"b"], space)}
    tags.update({name + b"TRC": gamma_tag(gamma) for name in [b"r", b"g", b"b"]})
    return profile(b"mntr", b"RGB ", b"XYZ ", tags)


def ink_profile():
    """Of a press whose cyan prints our green, and whose other inks print black."""
    white, green, black = b"\xff\x80\x80", bytes([156, 128 - 51, 128 + 40]), b"\0\x80\x80"
    corners = b"".join({0: white, 8: green}.get(corner, black) for corner in range(16))
    identity = struct.pack(">9i", *(65536 * (i % 4 == 0) for i in range(9)))
    ramp = bytes(range(256))
    table = b"mft1\0\0\0\0\4\3\2\0" + identity + 4 * ramp + corners + 3 * ramp
    return profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})


def plain(mode, color, kind, **options):
    return encode(Image.new(mode, SIZE, color), kind, **options)


def png(pixel, color_type, depth=8, before=(), after=()):
    row = b"\0" + struct.pack(f">{len(pixel)}{'B' if depth == 8 else 'H'}", *pixel) * SIZE[0]
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", *SIZE, depth, color_type, 0, 0, 0), *before,
              b"IDAT" + zlib.compress(row * SIZE[1]), *after, b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(png_chunk, chunks))


def tiff(pixels, photometric, depth=8, extra=None, icc=None, tile=None, planar=False):
    """`pixels` gives the samples at a point. Pillow writes no tiles, planes or deep colour."""
    count = len(pixels(0, 0))
    width, height = (tile, tile) if tile else SIZE
    blocks = [
        b"".join(struct.pack("<H" if depth == 16 else "B", pixels(left + x, top + y)[sample])
                 for y in range(height) for x in range(width) for sample in samples)
        for samples in ([[n] for n in range(count)] if planar else [range(count)])
        for top in range(0, SIZE[1], height) for left in range(0, SIZE[0], width)]
    places = [8 + len(blocks[0]) * i for i in range(len(blocks))]
    tags = {256: [SIZE[0]], 257: [SIZE[1]], 258: [depth] * count, 262: [photometric], 277: [count],
            284: [1 + planar], 324 if tile else 273: places,
            325 if tile else 279: [len(block) for block in blocks]}
    tags.update({322: [tile], 323: [tile]} if tile else {})
    tags.update({338: [extra]} if extra is not None else {})
    tags.update({34675: icc} if icc else {})

    body, entries = b"".join(blocks), b""
    for tag, values in sorted(tags.items()):
        data = values if tag == 34675 else struct.pack(f"<{len(values)}I", *values)
        entries += struct.pack("<HHI", tag, 7 if tag == 34675 else 4, len(values))
        entries += data if len(data) == 4 else struct.pack("<I", 8 + len(body))
        body += data
    directory = struct.pack("<H", len(tags)) + entries + bytes(4)
    return b"II*\0" + struct.pack("<I", 8 + len(body)) + body + directory


def bmp_with_profile(color, icc):
    pixels = bytes(color[::-1]) * SIZE[0] * SIZE[1]
    info = (struct.pack("<IiiHH", 124, *SIZE, 1, 24) + bytes(40) + b"DEBM" + bytes(52)
            + struct.pack("<III", 124 + len(pixels), len(icc), 0))
    return b"BM" + struct.pack("<III", 138 + len(pixels) + len(icc), 0, 138) + info + pixels + icc


def option_file_exif():
    """As a camera that is set to Adobe RGB writes it."""
    def directory(*entries):
        return struct.pack(">H", len(entries)) + b"".join(entries) + bytes(4)

    return (b"Exif\0\0MM\0*\0\0\0\x08" + directory(struct.pack(">HHII", 0x8769, 4, 1, 26))
            + directory(struct.pack(">HHIHH", 0xA001, 3, 1, 0xFFFF, 0),
                        struct.pack(">HHII", 0xA005, 4, 1, 56))
            + directory(struct.pack(">HHI", 1, 2, 4) + b"R03\0"))


def green_files():
    files = {}
    for name, space, gamma in [("p3", P3, 2.2), ("adobe", ADOBE, 2.2), ("wide", BT2020, 1.8)]:
        color, icc = convert(GREEN, space, power(gamma)), rgb_profile(space, gamma)
        files.update({
            f"{name}.jpg": plain("RGB", color, "JPEG", icc_profile=icc, quality=100),
            f"{name}.png": plain("RGB", color, "PNG", icc_profile=icc),
            f"{name}.tif": plain("RGB", color, "TIFF", icc_profile=icc),
            f"{name}.webp": plain("RGB", color, "WEBP", icc_profile=icc, lossless=True),
            f"{name}.bmp": bmp_with_profile(color, icc),
        })

    adobe, p3 = convert(GREEN, ADOBE, power(2.2)), convert(GREEN, P3, srgb_curve)
    deep, linear = convert(GREEN, BT2020, power(1), 65535), rgb_profile(BT2020, 1)
    adobe_chunk = b"cHRM" + struct.pack(">8I", 31270, 32900, 64000, 33000,
                                        21000, 71000, 15000, 6000)
    gamma_one = b"gAMA" + struct.pack(">I", 100000)
    return {
        **files,
        "camera.jpg": plain("RGB", adobe, "JPEG", exif=option_file_exif(), quality=100),
        "broken profile.jpg": plain("RGB", GREEN, "JPEG", icc_profile=b"?" * 300, quality=100),
        "inks.jpg": plain("CMYK", (255, 0, 0, 0), "JPEG", icc_profile=ink_profile(), quality=100),
        "inks.tif": plain("CMYK", (255, 0, 0, 0), "TIFF", icc_profile=ink_profile()),
        "plain inks.tif": plain("CMYK", (195, 0, 150, 85), "TIFF"),
        "ycbcr.tif": encode(Image.new("RGB", SIZE, GREEN).convert("YCbCr"), "TIFF",
                            compression="jpeg", quality=100),
        "gamma.png": png(convert(GREEN, SRGB, power(1), 65535), 2, 16, [gamma_one]),
        "chromaticities.png": png(adobe, 2, 8, [b"gAMA" + struct.pack(">I", 45471), adobe_chunk]),
        "cicp.png": png(p3, 2, 8, [b"cICP\x0c\x0d\0\1", gamma_one]),
        "hdr.png": png(convert(GREEN, BT2020, pq_curve, 65535), 2, 16, [b"cICP\x09\x10\0\1"]),
        "deep.png": png(deep, 2, 16, [b"iCCPlinear\0\0" + zlib.compress(linear)]),
        "deep.tif": tiff(lambda x, y: deep, 2, 16, icc=linear),
        "deep tiles.tif": tiff(lambda x, y: deep, 2, 16, icc=linear, tile=16),
        "saved selection.tif": tiff(lambda x, y: (*GREEN, 0), 2, extra=0),
    }


def grey_files():
    level = round(255 * to_light(100) ** (1 / 1.8))
    icc = profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": gamma_tag(1.8)})
    return {
        **{f"profile.{kind}": plain("L", level, kind, icc_profile=icc)
           for kind in ["jpeg", "png", "tiff"]},
        "gamma.png": png([round(65535 * to_light(100))], 0, 16, [b"gAMA\0\1\x86\xa0"]),
        "white is zero.tif": tiff(lambda x, y: [155], 0),
        "alpha.tif": tiff(lambda x, y: [49, 192], 1, extra=2),
        "alpha.png": png([49, 192], 4),
    }


def pink_files():
    deep = [257 * sample for sample in PINK]
    p3 = (*convert(PINK, P3, power(2.2)), 128)
    return {
        "straight.png": plain("RGBA", PINK, "PNG"),
        "deep.png": png(deep, 6, 16),
        "palette.png": png([0], 3, 8, [b"PLTE" + bytes(PINK[:3]), b"tRNS\x80"]),
        "p3.png": plain("RGBA", p3, "PNG", icc_profile=rgb_profile(P3, 2.2)),
        "straight.tif": plain("RGBA", PINK, "TIFF", compression="tiff_lzw"),
        "premultiplied.tif": tiff(lambda x, y: (96, 5, 5, 128), 2, extra=1),
        "deep planes.tif": tiff(lambda x, y: deep, 2, 16, extra=2, planar=True),
        "inks.tif": tiff(lambda x, y: (64, 245, 245, 0, 128), 5, extra=2),
        "straight.webp": plain("RGBA", PINK, "WEBP", lossless=True),
        "straight.tga": plain("RGBA", PINK, "TGA"),
    }


def upright_files():
    picture, files = quarters(*SIZE), {}
    for orientation, turn in STORED_AS.items():
        exif = Image.Exif()
        exif[ORIENTATION_TAG] = orientation
        stored = picture.transpose(turn)
        files[f"{orientation}.png"] = encode(stored, "PNG", exif=exif.tobytes())
        files[f"{orientation}.webp"] = encode(stored, "WEBP", exif=exif.tobytes(), lossless=True)
        files[f"{orientation} palette.tif"] = encode(stored.convert("P"), "TIFF", exif=exif)

    block, sideways = exif.tobytes(), encode(stored, "PNG")
    text = f"tEXtRaw profile type exif\0\nexif\n{len(block):8}\n{block.hex()}\n".encode()

    def sample(x, y):
        return picture.getpixel((min(x, SIZE[0] - 1), min(y, SIZE[1] - 1)))

    return {
        **files,
        "late.png": sideways[:-12] + png_chunk(b"eXIf" + block[6:]) + sideways[-12:],
        "text.png": sideways[:33] + png_chunk(text) + sideways[33:],
        "tiles.tif": tiff(sample, 2, tile=16),
        "planes.tif": tiff(sample, 2, planar=True),
        "no end mark.jpg": encode(picture, "JPEG", subsampling=0, quality=100)[:-2],
        "progressive with no end mark.jpg": encode(picture, "JPEG", subsampling=0, quality=100,
                                                   progressive=True)[:-2],
        "no end mark.png": encode(picture, "PNG")[:-12],
        "animated.webp": encode(picture, "WEBP", save_all=True, lossless=True,
                                append_images=[picture.rotate(180)]),
        "plain.ppm": encode(picture, "PPM"),
    }


def cut_files():
    noise = Image.effect_noise((200, 100), 60).convert("RGB")
    whole = {kind.lower(): encode(noise, kind)
             for kind in ["JPEG", "PNG", "TIFF", "BMP", "WEBP", "PPM", "TGA"]}
    whole["pgm"] = encode(noise.convert("L"), "PPM")
    whole["text.ppm"] = b"P3 20 20 255\n" + b"1 2 3\n" * 400
    progressive = encode(noise, "JPEG", progressive=True)
    return {
        **{f"half.{kind}": data[:len(data) // 2] for kind, data in whole.items()},
        **{f"nearly whole.{kind}": data[:-100] for kind, data in whole.items()},
        "between scans.jpeg": progressive[:progressive.rindex(b"\xff\xc4")],
        "with an end mark.jpeg": whole["jpeg"][:len(whole["jpeg"]) // 2] + b"\xff\xd9",
        "only a header.ppm": b"P6 20 20 255\n",
    }


def dot_files():
    files = {}
    for pitch, side in [(3, 1), (4, 2), (5, 2), (5, 3), (6, 3)]:
        row = (bytes(side) + b"\xff" * (pitch - side)) * (720 // pitch)
        rows = (row * side + b"\xff" * 720 * (pitch - side)) * (720 // pitch)
        dots = Image.frombytes("L", (720, 720), rows)
        files[f"{side} in {pitch}.png"] = encode(dots, "PNG")
        files[f"{side} in {pitch}.jpg"] = encode(dots, "JPEG", quality=98)
    return files


def main(folder):
    for name, files in [("green", green_files()), ("grey", grey_files()), ("pink", pink_files()),
                        ("upright", upright_files()), ("cut", cut_files()), ("dots", dot_files())]:
        (folder / name).mkdir(parents=True)
        for file_name, data in files.items():
            (folder / name / file_name).write_bytes(data)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
