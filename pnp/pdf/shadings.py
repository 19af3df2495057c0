"""Gradients as PDF shadings."""

import math
from collections.abc import Callable
from itertools import pairwise

from pnp.model.colour import Colour
from pnp.model.face import Gradient
from pnp.pdf.syntax import numbers


def shading(gradient: Gradient, space: str, parts: Callable[[Colour], tuple[float, ...]]) -> str:
    """Return the dictionary of a shading in `space`, where `parts` gives each colour's numbers."""
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    functions = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{numbers(parts(start[1]))}]/C1[{numbers(parts(end[1]))}]>>"
        for start, end in spans
    )
    if gradient.radial:
        kind, coordinates = (
            3,
            numbers((*gradient.start, 0, *gradient.start, math.dist(gradient.start, gradient.end))),
        )
    else:
        kind, coordinates = 2, numbers((*gradient.start, *gradient.end))
    return (
        f"<</ShadingType {kind}/ColorSpace/{space}/Coords[{coordinates}]/Extend[true true]"
        f"/Function<</FunctionType 3/Domain[0 1]/Functions[{functions}]"
        f"/Bounds[{numbers(start[0] for start, _ in spans[1:])}]/Encode[{'0 1 ' * len(spans)}]>>>>"
    )
