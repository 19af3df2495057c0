"""A line is brought to its full width: first by its spaces, and a little by its letters."""

from dataclasses import replace

from pnp.model.face import Cluster, Word
from pnp.text.lines import LinePart, TextLine, with_word, word_of
from pnp.text.shaping import letter_spaced, takes_spacing

#: The share of its width that a space may lose.
MOST_SQUEEZE = 0.2
# In ems: what a space gains before the letters help, what a letter may gain, and the most for a space.
_EASY_GAIN, _LETTER_GAIN, _MOST_GAIN = 0.15, 0.04, 0.6
#: What a letter may gain in a line with no spaces, as in Chinese or Thai.
_LETTER_GAIN_ALONE = 0.15


def justified(line: TextLine, width: float) -> TextLine:
    """A line that could be filled only with gaping spaces stays as it is."""
    spread = width - line.width
    gaps = sum(bool(unit.spaces) for unit in line.units[:-1])
    if spread < 0:
        can_reach = gaps > 0
    elif spread <= gaps * _MOST_GAIN:
        can_reach = True
    else:
        alone = _LETTER_GAIN_ALONE if len(line.units) > 2 else 0
        letter_gain = _LETTER_GAIN if gaps else alone
        can_reach = spread <= gaps * _MOST_GAIN + _letters(line.pieces()) * letter_gain
    return replace(line, width=width, spread=spread) if can_reach else line


def spread_out(line: TextLine) -> list[LinePart]:
    """Return a line's pieces, from left to right, with its `spread` shared among them."""
    pieces = line.pieces()
    if not line.spread:
        return pieces
    gaps, letters = sum(map(_is_gap, pieces)), _letters(pieces)
    for_letters = line.spread
    if gaps:
        shared = max(0, (line.spread - gaps * _EASY_GAIN) / 2, line.spread - gaps * _MOST_GAIN)
        for_letters = min(shared, letters * _LETTER_GAIN)
    for_each_gap = (line.spread - for_letters) / gaps if gaps else 0
    for_each_letter = for_letters / letters if letters else 0
    return [_widened(piece, for_each_gap if _is_gap(piece) else for_each_letter) for piece in pieces]


def _is_gap(piece: LinePart) -> bool:
    word = word_of(piece)
    return word is not None and not word.text.strip(" ")


def _letters(pieces: list[LinePart]) -> int:
    words = filter(None, (word_of(piece) for piece in pieces if not _is_gap(piece)))
    return sum(len(word.clusters) for word in words if takes_spacing(word))


def _widened(piece: LinePart, gain: float) -> LinePart:
    """Add `gain` to a gap, or to each letter of a word."""
    word = word_of(piece)
    if not word or not gain:
        return piece
    gain /= 1 if isinstance(piece, Word) else piece.pen.scale
    if not _is_gap(piece):
        return with_word(piece, letter_spaced(word, gain))
    *others, (text, [glyph]) = word.clusters
    wider = Cluster(text, (glyph._replace(advance=glyph.advance + gain),))
    return with_word(piece, Word(word.font, word.text, (*others, wider), word.width + gain))
