"""`pnp schema`: JSON Schemas with which editors complete and check a designer's files."""

import json
from pathlib import Path
from typing import Any

from pnp.cardlists.source import Source
from pnp.layout.element import GEOMETRY, STRUCTURAL
from pnp.layout.elements.every_kind import ELEMENTS
from pnp.layout.inheritance import LayoutFile
from pnp.manifest.schema import EachBlock, Manifest
from pnp.model.deck import FIELD_MEANINGS
from pnp.model.kinds import KINDS, LISTED
from pnp.model.units import CARD_SIZES
from pnp.project.json_schema import SINGLE, Schema, document_schema, schema_of
from pnp.project.writing import staged
from pnp.rules.schema import Rules


def json_schemas() -> dict[str, Schema]:
    return {"deck": _manifest(), "layout": _layout(), "rules": document_schema(Rules, {})}


def write_schemas(folder: Path) -> list[Path]:
    with staged() as staging:
        return [
            staging.write(folder / f"{name}.schema.json", json.dumps(schema, indent=1).encode() + b"\n")
            for name, schema in json_schemas().items()
        ]


def _manifest() -> Schema:
    fields = {name: {**SINGLE, "description": meaning} for name, meaning in FIELD_MEANINGS.items()}
    fields["count"] = {**schema_of(int), "description": FIELD_MEANINGS["count"]}
    fields["size"]["examples"] = list(CARD_SIZES)
    fields["back"] = {"anyOf": [SINGLE, {"$ref": "#/$defs/fields"}], "description": FIELD_MEANINGS["back"]}
    for listable in ("type", "text"):
        fields[listable]["type"] = [*SINGLE["type"], "array"]
    schema = document_schema(Manifest, {"fields": {"type": "object", "properties": fields}})
    schema["properties"] = fields | schema["properties"]
    entry = {
        "anyOf": [{"type": "string"}, schema_of(Source), schema_of(EachBlock), {"$ref": "#/$defs/fields"}]
    }
    lists = [KINDS[role].key for role in LISTED]
    for name in lists:
        schema["properties"][name]["anyOf"] = [{"type": "array", "items": entry}, entry]
    for name in lists[1:]:
        schema["properties"][name]["anyOf"].append({"type": "null"})
    return schema


def _layout() -> Schema:
    structural = {name: {**SINGLE, "description": meaning} for name, meaning in STRUCTURAL.items()}
    kinds: dict[str, Schema] = {}
    for kind in sorted(ELEMENTS):
        cls: Any = ELEMENTS[kind]
        schema = schema_of(cls, expressions=True)
        settings = schema["properties"] = structural | schema["properties"]
        if "box" in settings:
            measures = {name: settings[name] for name in (*GEOMETRY, "right", "bottom")}
            mapping = {"type": "object", "properties": measures, "additionalProperties": False}
            settings["box"]["anyOf"] += [mapping, {"type": "array", "minItems": 4, "maxItems": 4}]
        if cls.main_setting == "rows":
            settings["rows"]["type"] = ["string", "array"]
        # A style may supply what is required.
        del schema["required"]
        forms = [schema]
        if cls.main_setting in settings:
            forms.append(
                {"$ref": "#/$defs/elements"} if cls.main_setting == "children" else {"type": "string"}
            )
        kinds[kind] = {"anyOf": forms}
    kinds["remove"] = {
        "type": ["string", "array"],
        "description": "The ids of inherited elements to take out",
    }
    kinds["change"] = {
        "type": "object",
        "required": ["id"],
        "description": "New settings for an inherited element",
    }
    element = {"type": "object", "properties": kinds, "additionalProperties": False, "maxProperties": 1}
    return document_schema(LayoutFile, {"elements": {"type": ["array", "null"], "items": element}})
