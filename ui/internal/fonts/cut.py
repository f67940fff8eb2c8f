"""Cuts the embedded fonts out of the Noto families. Run it with `make fonts`.

It needs Debian's fonts-noto-core, fonts-noto-mono, fonts-noto-cjk and python3-fonttools.
"""

import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

HERE = Path(__file__).resolve().parent
LESSONS = HERE.parents[2] / "lessons"
NOTO = Path("/usr/share/fonts/truetype/noto")
NOTO_CJK = Path("/usr/share/fonts/opentype/noto")
TRADITIONAL_CHINESE = 3  # its index in the CJK collection

# Noto Sans's own line metrics, so that mixed text keeps one baseline and height.
ASCENT, DESCENT = 1069, -293


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


ASCII = span(0x20, 0x7E)
VIETNAMESE = span(0x1EA0, 0x1EF9) | set(map(ord, "ƠơƯư₫\u0300\u0301\u0302\u0303\u0306\u0309\u031b\u0323"))
LATIN = ASCII | span(0xA0, 0x17F) | VIETNAMESE | span(0x2010, 0x2027) | set(map(ord, "‹›€\u202f\ufffd"))
SYMBOLS = set(map(ord, "−≤≥≠≈∞→←↑↓⇒✓✗●○■□▲△▼◆★"))
# The window loads the Chinese font only when it is needed, and naming that language is no such need.
LANGUAGE_NAME = list(map(ord, "繁體中文"))
CJK_PUNCTUATION = span(0x3000, 0x3011) | span(0x3014, 0x301C) | span(0xFF01, 0xFF5E)


def common_chinese() -> set[int]:
    """Returns the 5,401 characters of Big5's first level."""
    trail_bytes = span(0x40, 0x7E) | span(0xA1, 0xFE)
    codes = (code for code in range(0xA440, 0xC67F) if code & 0xFF in trail_bytes)
    return {ord(code.to_bytes(2, "big").decode("big5")) for code in codes}


def used_by_lessons() -> set[int]:
    files = (path for path in LESSONS.rglob("*.*") if path.suffix != ".go" and "testdata" not in path.parts)
    text = "".join(path.read_text(encoding="utf-8") for path in files)
    return {ord(character) for character in text if unicodedata.category(character)[0] != "C"}


def load(path: Path, index: int = -1) -> TTFont:
    return TTFont(path, fontNumber=index, recalcTimestamp=False)


def outline(font: TTFont, code: int) -> tuple[Glyph, int]:
    """Returns a character's TrueType outline and its advance."""
    glyphs = font.getGlyphSet()
    source = glyphs[font.getBestCmap()[code]]
    recording = DecomposingRecordingPen(glyphs)
    source.draw(recording)
    pen = TTGlyphPen(None)
    recording.replay(Cu2QuPen(pen, max_err=1.0, reverse_direction=True) if "CFF " in font else pen)
    return pen.glyph(), source.width


def cut(font: TTFont, codes: set[int], features: list[str]) -> TTFont:
    options = subset.Options(hinting=False, layout_features=features, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["FFTM"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    return font


def add(font: TTFont, donor: TTFont, code: int) -> None:
    glyph, advance = outline(donor, code)
    name = f"added{code:04X}"
    font["glyf"][name] = glyph
    font.setGlyphOrder(font["glyf"].glyphOrder)
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (advance, getattr(glyph, "xMin", 0))
    for table in font["cmap"].tables:
        table.cmap[code] = name


def latin(weight: str, used: set[int]) -> tuple[TTFont, set[int]]:
    """Returns Noto Sans with the symbols that it lacks merged in, and which those are."""
    font = cut(load(NOTO / f"NotoSans-{weight}.ttf"), LATIN | SYMBOLS | used, ["kern", "mark", "mkmk", "ccmp"])
    names = ("NotoSansMath-Regular.ttf", f"NotoSansSymbols-{weight}.ttf", "NotoSansSymbols2-Regular.ttf")
    donors = [load(NOTO / name) for name in names]
    borrowed: set[int] = set()
    for code in sorted((SYMBOLS | used) - set(font.getBestCmap())):
        donor = next((donor for donor in donors if code in donor.getBestCmap()), None)
        if donor and unicodedata.east_asian_width(chr(code)) not in "WF":
            add(font, donor, code)
            borrowed.add(code)
    return font, borrowed


def chinese(weight: str, used: set[int], western: TTFont, borrowed: set[int]) -> TTFont:
    """Returns the font that the window tries first.

    It holds no Latin letter, so those fall through to the toolkit's Noto Sans. Its space
    and symbols come from the Latin font: the CJK ones are too wide for English.
    """
    source = load(NOTO_CJK / f"NotoSansCJK-{weight}.ttc", TRADITIONAL_CHINESE)
    wanted = (common_chinese() | CJK_PUNCTUATION | used) - set(western.getBestCmap())
    absent = wanted - set(source.getBestCmap())
    if absent:
        sys.exit("No Noto font has: " + " ".join(f"U+{code:04X}" for code in sorted(absent)))
    origins = {code: source for code in wanted} | {code: western for code in borrowed | {ord(" ")}}

    names = {code: f"u{code:04X}" for code in sorted(origins)}
    outlines = {".notdef": (western["glyf"][".notdef"], western["hmtx"][".notdef"][0])}
    outlines |= {name: outline(origins[code], code) for code, name in names.items()}

    builder = FontBuilder(source["head"].unitsPerEm, isTTF=True)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified, macStyle=int(weight == "Bold"))
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: glyph for name, (glyph, _) in outlines.items()})
    builder.setupHorizontalMetrics({name: (advance, getattr(glyph, "xMin", 0)) for name, (glyph, advance) in outlines.items()})
    builder.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    builder.setupNameTable(
        {
            "copyright": source["name"].getDebugName(0),
            "familyName": "Gridstep Sans TC",
            "styleName": weight,
            "psName": f"GridstepSansTC-{weight}",
            "licenseDescription": source["name"].getDebugName(13),
        },
        mac=False,
    )
    builder.setupOS2(
        version=4,
        fsType=0,
        fsSelection=western["OS/2"].fsSelection,
        usWeightClass=western["OS/2"].usWeightClass,
        sCapHeight=western["OS/2"].sCapHeight,
        sxHeight=western["OS/2"].sxHeight,
        sTypoAscender=ASCENT,
        sTypoDescender=DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=-DESCENT,
    )
    builder.setupPost(keepGlyphNames=False)
    builder.font.recalcTimestamp = False
    return builder.font


def full_mono() -> TTFont:
    """Returns the font of a text box that holds more than ASCII. It is for users' text, so no lesson changes it."""
    font = cut(load(NOTO / "NotoSansMono-Regular.ttf"), LATIN | SYMBOLS, [])
    source = load(NOTO_CJK / "NotoSansCJK-Regular.ttc", TRADITIONAL_CHINESE)
    for code in sorted((common_chinese() | CJK_PUNCTUATION) - set(font.getBestCmap())):
        add(font, source, code)
    return font


def main() -> None:
    used = used_by_lessons()
    for weight in ("Regular", "Bold"):
        western, borrowed = latin(weight, used)
        eastern = chinese(weight, used, western, borrowed)
        for code in LANGUAGE_NAME:
            add(western, eastern, code)
        western.save(HERE / f"latin-{weight.lower()}.ttf")
        eastern.save(HERE / f"chinese-{weight.lower()}.ttf")
    cut(load(NOTO / "NotoSansMono-Regular.ttf"), ASCII, []).save(HERE / "mono-regular.ttf")
    full_mono().save(HERE / "mono-full.ttf")


if __name__ == "__main__":
    main()
