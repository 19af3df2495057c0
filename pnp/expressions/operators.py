"""Arithmetic and comparison, over values that are text as typed."""

import math
import operator
from collections.abc import Callable

from pnp.expressions.values import Result, as_number, equal, number_of, order, text_of, tidied
from pnp.model.findings import Invalid

_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": lambda one, other: float(math.floor(tidied(one / other))),
    "%": operator.mod,
    "**": math.pow,
}
_ORDERINGS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}


def calculate(sign: str, left: Result, right: Result) -> float:
    one, other = number_of(left), number_of(right)
    try:
        return number_of(_ARITHMETIC[sign](one, other))
    except (ArithmeticError, ValueError):
        message = f"cannot work out {text_of(one)} {sign} {text_of(other)}"
        raise Invalid(message, "Check the values, or test them first.", "bad-expression") from None


def compare(op: str, left: Result, right: Result) -> bool:
    if op in ("eq", "ne"):
        return equal(left, right) == (op == "eq")
    if op in ("in", "notin"):
        if isinstance(right, tuple):
            return any(equal(left, item) for item in right) == (op == "in")
        return (left != "" and text_of(left) in text_of(right)) == (op == "in")
    if type(left) is float and type(right) is float:
        return bool(_ORDERINGS[op](tidied(left), tidied(right)))
    if left == "" or right == "":
        return False
    if as_number(left) is None and as_number(right) is None:
        return bool(_ORDERINGS[op](order(left), order(right)))
    return bool(_ORDERINGS[op](tidied(number_of(left)), tidied(number_of(right))))
