import io
import random

from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from pnp.raster.encoding import png


@given(st.integers(1, 40), st.integers(1, 40), st.sampled_from(["RGB", "RGBA"]))
@example(500, 400, "RGB")
@example(90_000, 3, "RGBA")
def test_a_png_reads_back_exactly(width, height, mode):
    data = random.Random(width).randbytes(width * height * len(mode))
    file = png(data, (width, height), 300)
    Image.open(io.BytesIO(file)).verify()
    image = Image.open(io.BytesIO(file))
    assert (image.mode, image.size, image.tobytes()) == (mode, (width, height), data)
    assert image.info["dpi"] == approx((300, 300), abs=0.01)
