"""The base of the classes that say what a mapping in a user's file may hold."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, dataclass_transform


@dataclass_transform(kw_only_default=True, eq_default=False, frozen_default=True, field_specifiers=(field,))
class SettingsBlock:
    """Such as a manifest, or an element of a layout. Its fields are its keys, as `schema` reads them.

    Each subclass is a dataclass, with this `__init__`. Making the usual methods for each of so many
    would slow the start of every command.
    """

    def __init_subclass__(cls) -> None:
        dataclass(init=False, eq=False, repr=False)(cls)

    def __init__(self, **values: Any) -> None:
        for each in fields(self):  # type: ignore[arg-type]
            if each.name in values:
                value = values.pop(each.name)
            elif each.default_factory is not MISSING:
                value = each.default_factory()
            elif (value := each.default) is MISSING:
                raise TypeError(f"{type(self).__name__} needs '{each.name}'")
            setattr(self, each.name, value)
        if values:
            raise TypeError(f"{type(self).__name__} has no '{next(iter(values))}'")
