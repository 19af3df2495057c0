"""Newer CSS, rewritten as the renderers know it. They paint black any colour that they cannot read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color")
_DEFINITION = re.compile(r"(?<![\w-])(--[\w-]+)\s*:([^;{}]*)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
# The renderers skip these, which is right for the commonest: a dark mode.
_MEDIA = re.compile(r"@media[^{}@]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")
_SPACED_COLOUR = re.compile(r"\b(rgb|hsl)a?\(([^(),]*)\)")
# Figma follows each plain colour with a wide-gamut one, and Inkscape with a CMYK one.
_SECOND_COLOUR = re.compile(
    r"(?<![\w-])(([\w-]+):[^;:{}]*);\s*\2:\s*color\([^()]*\)|\s+(?:icc-color|device-cmyk)\([^()]*\)"
)
_TRANSFORM = re.compile(r"(?<![\w-])transform\s*:[^;}]*")
_PAINT_NAME = re.compile(rf"(?<![\w-])(?:{'|'.join(_PAINTS)})(?=\s*:)", re.IGNORECASE)
_BEYOND = re.compile(
    r"(?<![\w-])(?:(?:var|color|color-mix|light-dark|hwb|(?:ok)?l(?:ab|ch))\(|non-scaling-stroke|fill-box)"
)
_LONGEST_VALUE, _VARIABLE_DEPTH = 100, 3


def restyle(root: Element) -> set[str]:
    """Rewrite what can be, and return the names of what is left."""
    places = list(_styles(root))
    variables: defaultdict[str, set[str]] = defaultdict(set)
    for _, _, css in places:
        for name, value in _DEFINITION.findall(_MEDIA.sub("", css)) if "--" in css else ():
            variables[name].add(value.strip())

    def value_of(use: re.Match[str]) -> str:
        value, *others = variables.get(use[1]) or [(use[2] or "inherit").strip()]
        # Which of several values holds where is a question for a whole CSS engine.
        return use[0] if others or len(value) > _LONGEST_VALUE else value

    beyond = set()
    for element, attribute, written in places:
        css = written
        for _ in range(_VARIABLE_DEPTH):
            css = _VARIABLE.sub(value_of, css)
        css = _SPACED_COLOUR.sub(_with_commas, _SECOND_COLOUR.sub(r"\1", css))
        css = _TRANSFORM.sub(lambda found: re.sub(r"(?<=\d)(?:deg|px)", "", found[0]), css)
        css = _PAINT_NAME.sub(lambda name: name[0].lower(), css)
        beyond |= {
            name.replace("(", "()") for name in _BEYOND.findall(_DEFINITION.sub("", _MEDIA.sub("", css)))
        }
        if attribute:
            element.set(attribute, css)
        else:
            element.text = css
    _keep_proportions(root)
    return beyond


def _styles(root: Element) -> Iterator[tuple[Element, str, str]]:
    """Yield the CSS that may need work, with its element and attribute, which is "" for a style sheet."""
    for element in root.iter():
        if element.tag.rpartition("}")[2] == "style" and element.text:
            yield element, "", element.text
        for attribute, value in element.items():
            if attribute in ("style", "vector-effect") or (
                "(" in value and (attribute in _PAINTS or value.startswith("var("))
            ):
                yield element, attribute, value


def _with_commas(colour: re.Match[str]) -> str:
    parts = colour[2].replace("/", " ").replace("deg", "").split()
    if len(parts) == 4 and re.fullmatch(r"\d+(\.\d*)?%", parts[3]):
        parts[3] = str(float(parts[3][:-1]) / 100)
    return f"{colour[1]}{'a' * (len(parts) == 4)}({','.join(parts)})"


def _keep_proportions(root: Element) -> None:
    """Given only a width or a height, the renderers take the other from the viewBox without scaling it."""
    stated = [side for side in ("width", "height") if re.fullmatch(r"\s*[\d.]+\w*\s*", root.get(side, ""))]
    if len(stated) == 1 and "viewBox" in root.attrib:
        for side in ("width", "height"):
            root.attrib.pop(side, None)
