"""A side whose text avoids some elements is drawn on trial, until those lie still."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.layout.arrange import arrange
from pnp.layout.element import Element
from pnp.layout.group_sizes import GroupSizes
from pnp.layout.obstacles import Survey
from pnp.layout.side import Side

_MOST_TRIALS = 6


def surveyed(elements: Sequence[Element], side: Side) -> Survey:
    """Find where a side's elements lie. Text that flows round one may grow, and so move others."""
    survey = _trial(elements, side, None)
    for _ in range(_MOST_TRIALS):
        earlier, survey = survey, _trial(elements, side, survey)
        if not earlier.moved_in(survey):
            return survey
    side.findings += earlier.check_settled(survey)
    return survey


def _trial(elements: Sequence[Element], side: Side, earlier: Survey | None) -> Survey:
    """Draw a side for nothing but where its elements lie."""
    survey = Survey()
    run, text_run = side.run and replace(side.run), side.text_run and side.text_run.afresh()
    trial = Side(side.reader, side.stock, side.bleed, side.scale, run, None, side.reminders, text_run, survey)
    trial.surveyed = earlier
    trial.group_sizes = GroupSizes(side.group_sizes.held, side.group_sizes.keeps_boxes)
    arrange(elements, side.stock.size.box, trial)
    return survey
