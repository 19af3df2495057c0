"""Font families: the ones that come with pnp, a deck's own files, and installed ones."""

import importlib.util
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from pnp.model import limits
from pnp.model.deck import Typeface
from pnp.model.face import Font
from pnp.model.findings import Invalid
from pnp.model.names import key, nearest
from pnp.project.project import Project
from pnp.text.font_files import FONT_SUFFIXES, FontFile, closest, fonts_in, installed_fonts
from pnp.text.shaping import Shaper

#: Regular, bold, italic and bold italic: each as whether it is bold, and whether italic.
STYLES = ((False, False), (True, False), (False, True), (True, True))


class Family:
    """Loads each of its four styles when that is first used."""

    def __init__(self, name: str, load: Callable[[bool, bool], Font], own_file: bool = False) -> None:
        self.name = name
        self._load = load
        self._own_file = own_file
        self._shapers: dict[tuple[bool, bool], Shaper] = {}

    def style(self, bold: bool, italic: bool) -> Shaper:
        if (bold, italic) not in self._shapers:
            self._shapers[bold, italic] = Shaper(self._load(bold, italic))
        return self._shapers[bold, italic]

    def identity(self, bold: bool, italic: bool) -> str:
        """Return a text that is the same on every computer, and changes if the deck's own font file does."""
        return self.style(bold, italic).font.key.partition("-")[0] if self._own_file else key(self.name)


@cache
def _packaged_font(code: str) -> Font:
    from pymupdf_fonts import myfont

    return Font(code, myfont(code))


def _packaged(name: str, *codes: str) -> Family:
    """`codes` name each of `STYLES`, or just the first."""
    styles = dict(zip(STYLES, codes, strict=False))
    return Family(name, lambda bold, italic: _packaged_font(styles.get((bold, italic), codes[0])))


def _from_fontpkg(name: str, bold_weight: int = 700) -> Family:
    """A face that is heavy already has a `bold_weight` of 400, as thickening would clog it."""

    def load(bold: bool, italic: bool) -> Font:
        # Importing the package would cost more than the rest of a small build.
        spec = importlib.util.find_spec(f"fontpkg_{key(name)}")
        assert spec and spec.origin
        files = [font for path in Path(spec.origin).parent.glob("files/*.ttf") for font in fonts_in(path)]
        weight = bold_weight if bold else 400
        return closest(files, weight, italic).at(weight, italic)

    return Family(name, load)


DEFAULT = _packaged("FiraGO", "figo", "figbo", "figit", "figbi")
_NOTO_SANS = _packaged("Noto Sans", "notos", "notosbo", "notosit", "notosbi")
_ALWAYS_OURS = (
    DEFAULT,
    _NOTO_SANS,
    _from_fontpkg("Fredoka", bold_weight=600),
    _packaged("Space Mono", "spacemo", "spacembo", "spacemit", "spacembi"),
)
#: To a deck made for pnp 1, each of these names means an installed font, which it must go on getting.
_UNLESS_INSTALLED = (
    _from_fontpkg("Alfa Slab One", bold_weight=400),
    _from_fontpkg("Caveat"),
    _from_fontpkg("Cinzel"),
    _from_fontpkg("EB Garamond"),
    _from_fontpkg("Josefin Sans"),
    _from_fontpkg("Oswald"),
)
BUILT_IN = (*_ALWAYS_OURS, *_UNLESS_INSTALLED)
#: Tried in turn for a character that the chosen font lacks.
FALLBACKS = (
    DEFAULT,
    _packaged("Noto Sans Symbols 2", "symbol2"),
    _packaged("Noto Sans Symbols", "symbol1"),
    _packaged("Noto Sans Math", "math"),
    _NOTO_SANS,
)


def find_family(name: str, project: Project, own_names: Sequence[str] = ()) -> Family:
    """Return the family that a file name or a family name stands for, or raise `Invalid`."""
    if Path(name.partition("#")[0]).suffix.lower() in (*FONT_SUFFIXES, ".woff", ".woff2"):
        regular = _font_file(name, project)
        siblings = list(_relatives(regular, project))
        return _family_round(regular, siblings, own_file=True)
    for family in _ALWAYS_OURS:
        if key(family.name) == key(name):
            return family
    installed = installed_fonts()
    if members := [font for font in installed if key(font.family) == key(name) and font.is_whole()]:
        return family_of(members)
    for font in installed:
        if key(font.full_name) == key(name) and font.is_whole():
            return _family_round(font, [other for other in installed if other.family == font.family])
    for family in _UNLESS_INSTALLED:
        if key(family.name) == key(name):
            return family
    built_in = [family.name for family in BUILT_IN]
    near = nearest(name, [*own_names, *built_in, *(font.family for font in installed)], 0.7)
    remedy = f"Name a .ttf or .otf file beside the deck, an installed font, or one of: {', '.join(built_in)}."
    raise Invalid(
        f"there is no font called '{name}'", f"Did you mean '{near}'?" if near else remedy, "missing-font"
    )


def family_from_files(typeface: Typeface, project: Project) -> Family:
    """Return the family whose styles the manifest names one by one."""
    files = {
        style: _font_file(name.text, project)
        for style, name in zip(STYLES, typeface, strict=True)
        if name.text
    }

    def load(bold: bool, italic: bool) -> Font:
        nearest_first = ((bold, italic), (bold, False), (False, italic), (False, False))
        file = next(files[style] for style in nearest_first if style in files)
        if (bold, italic) in files and not file.axes:
            return file.at(file.weight, file.italic)
        return file.at(700 if bold else 400, italic)

    return Family(typeface.regular.text, load, own_file=True)


def family_of(members: Sequence[FontFile]) -> Family:
    return _family_round(closest(members, 400, False), members)


def _family_round(regular: FontFile, members: Sequence[FontFile], own_file: bool = False) -> Family:
    def load(bold: bool, italic: bool) -> Font:
        usual = 400 if "wght" in regular.axes else regular.weight
        weight = max(700, usual) if bold else usual
        others = filter(FontFile.is_whole, members) if bold or italic else ()
        return closest([regular, *others], weight, italic).at(weight, italic)

    return Family(regular.family, load, own_file)


def _relatives(regular: FontFile, project: Project) -> Iterator[FontFile]:
    """Yield the fonts of its family in its folder. The other files there are only glanced at."""
    for path in project.entries_of(regular.path.parent, FONT_SUFFIXES):
        if path.is_symlink() or not project.exists(path):
            continue
        if any(font.family == regular.family for font in fonts_in(path)):
            fonts = fonts_in(path, project.read_bytes(path, limits.PICTURE_FILE_BYTES))
            yield from (font for font in fonts if font.family == regular.family)


def _font_file(name: str, project: Project) -> FontFile:
    """`fonts.ttc#2` or `fonts.ttc#Noto Sans CJK SC` picks from a collection."""
    file, _, member = name.partition("#")
    path = project.find(file, "fonts", "missing-font")
    fonts = fonts_in(path, project.read_bytes(path, limits.PICTURE_FILE_BYTES))
    if not fonts:
        remedy = "Use a TTF, OTF or TTC file with plain outlines. WOFF and colour fonts cannot be embedded."
        raise Invalid(f"'{file}' is not a font that pnp can use", remedy, "missing-font")
    if not fonts[0].is_whole():
        raise Invalid(f"the font '{file}' is damaged", "Copy or download it again.", "missing-font")
    if not member:
        return fonts[0]
    if chosen := [
        font for font in fonts if key(member) in (str(font.number), key(font.full_name), key(font.family))
    ]:
        return closest(chosen, 400, False)
    remedy = "Choose from: " + ", ".join(font.full_name for font in fonts)
    raise Invalid(f"'{file}' holds no font called '{member}'", remedy, "missing-font")
