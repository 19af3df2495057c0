"""Pixels compress to the same bytes in every run."""

import zlib

from hypothesis import given
from hypothesis import strategies as st

from pnp.model.deflating import deflate
from pnp.model.threads import in_background


@given(st.binary(), st.lists(st.binary()))
def test_the_stream_inflates_to_its_parts(first, rest):
    assert zlib.decompress(deflate([first, *rest])) == b"".join([first, *rest])


def with_a_repeat_of_its_third_position(number):
    word = number.to_bytes(2) + b"wxyz"
    # ISA-L uses its whole hash table only on more than 32 KiB.
    return b"<>" + word + b"0123456789" + word + bytes(33_000)


def test_the_bytes_do_not_depend_on_where_in_memory_the_compressor_lies():
    """One of these words falls in each of ISA-L's 2**15 hash buckets, and so in that of any address."""

    def streams():
        return [deflate([with_a_repeat_of_its_third_position(number)]) for number in range(2**15)]

    # Another thread has a stack and a heap of its own.
    here, elsewhere = streams(), in_background(streams)()
    assert [number for number in range(2**15) if here[number] != elsewhere[number]] == []
