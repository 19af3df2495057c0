"""Results that are kept for as long as whatever they were made from stays the same.

A cache watches one subject, such as the disk, through that subject's `@noted` methods. It notes which
questions were asked while a result was made. In a later round it asks them again, and makes the result
anew only if an answer has changed.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from pnp.model.findings import Invalid

T = TypeVar("T")
Arguments = ParamSpec("Arguments")
#: A method of the subject, and its arguments.
Question = tuple[Callable[..., Any], tuple[Hashable, ...]]


class _Refusal(NamedTuple):
    """The answer of a method that raised `Invalid`."""

    message: str
    remedy: str
    code: str


@dataclass(slots=True, eq=False, repr=False)
class _Answer:
    """What the subject last said to a question."""

    question: Question
    value: Any
    #: The round in which it last changed, and that in which it was last asked for.
    changed: int
    checked: int


@dataclass(slots=True, eq=False, repr=False)
class _Result:
    """A value, with the answers that it was made from."""

    value: Any
    answers: tuple[_Answer, ...]
    #: The round in which it was made, and that in which it was last used.
    made: int
    used: int


class Cache:
    """It is for one thread. Whatever it gives out is shared, and must not be changed."""

    def __init__(self) -> None:
        self._round = 0
        self._subject: object = None
        self._answers: dict[Question, _Answer] = {}
        self._results: dict[Hashable, _Result] = {}
        #: For each result that is being made, the answers that it has had, in order.
        self._notes: list[dict[_Answer, None]] = []

    def begin_round(self, subject: object) -> None:
        """Within a round, each question is put to `subject` once."""
        self._round, self._subject = self._round + 1, subject

    def ask(self, question: Question) -> Any:
        if (answer := self._answers.get(question)) is None:
            answer = _Answer(question, self._put(question), self._round, self._round)
            self._answers[question] = answer
        elif answer.checked != self._round:
            self._check(answer)
        if self._notes:
            self._notes[-1][answer] = None
        if type(answer.value) is _Refusal:
            raise Invalid(*answer.value)
        return answer.value

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        """`make` may depend only on `key` and on the subject's answers. What it raises is not kept."""
        result = self._results.get(key)
        if result is None or not self._holds(result):
            result = self._results[key] = self._make(make)
        elif self._notes:
            self._notes[-1].update(dict.fromkeys(result.answers))
        result.used = self._round
        value: T = result.value
        return value

    def has(self, key: Hashable) -> bool:
        """Say whether there is a result, which may be out of date."""
        return key in self._results

    def is_out_of_date(self) -> bool:
        """Say whether a new round would get another answer to any question of this one."""
        asked = [answer for answer in self._answers.values() if answer.checked == self._round]
        return any(self._put(answer.question) != answer.value for answer in asked)

    def sweep(self) -> None:
        """Forget all that this round has had no use for."""
        self._results = {key: each for key, each in self._results.items() if each.used == self._round}
        self._answers = {key: each for key, each in self._answers.items() if each.checked == self._round}

    def _make(self, make: Callable[[], Any]) -> _Result:
        notes: dict[_Answer, None] = {}
        self._notes.append(notes)
        try:
            return _Result(make(), tuple(notes), self._round, self._round)
        finally:
            self._notes.pop()
            if self._notes:
                self._notes[-1].update(notes)

    def _holds(self, result: _Result) -> bool:
        for answer in result.answers:
            if answer.checked != self._round:
                self._check(answer)
            if answer.changed > result.made:
                return False
        return True

    def _check(self, answer: _Answer) -> None:
        if (value := self._put(answer.question)) != answer.value:
            answer.value, answer.changed = value, self._round
        answer.checked = self._round

    def _put(self, question: Question) -> Any:
        method, arguments = question
        # A result depends on the answer alone, and not on what was asked in order to give it.
        self._notes.append({})
        try:
            return method(self._subject, *arguments)
        except Invalid as problem:
            return _Refusal(problem.message, problem.remedy, problem.code)
        finally:
            self._notes.pop()


class _Watched(Protocol):
    cache: Cache


Subject = TypeVar("Subject", bound=_Watched)


def noted(
    method: Callable[Concatenate[Subject, Arguments], T],
) -> Callable[Concatenate[Subject, Arguments], T]:
    """Make a method a question for its object's `cache`. Give it hashable arguments, by position."""

    @wraps(method)
    def ask(subject: Subject, /, *arguments: Arguments.args, **_: Arguments.kwargs) -> T:
        answer: T = subject.cache.ask((method, arguments))
        return answer

    return ask
