"""The Balance screen: charts, odds, the rules' deal and sample hands."""

from pnp.studio.screens.balance import charts, deals, hands, questions

__all__ = ["charts", "deals", "hands", "questions"]
