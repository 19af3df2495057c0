"""The choice, at the top of the page, of the edition, language and cards that every screen shows."""

from pnp.editions.conditions import values_by_field
from pnp.manifest.translations.languages import languages_of
from pnp.model.findings import Invalid
from pnp.model.variant import Variant
from pnp.studio.endpoints import Json, action, view
from pnp.studio.workspace import Workspace


@view("variant/choices")
def choices(workspace: Workspace) -> Json:
    deck = workspace.deck
    return {
        "editions": [{"key": each.key.text, "name": each.name} for each in deck.editions.values()],
        "languages": languages_of(deck, workspace.project),
        "source_language": deck.language,
        "values": list(values_by_field(workspace.edition).items()),
    }


@action("variant/choose")
def choose(workspace: Workspace, edition: str, language: str, where: list[str]) -> None:
    try:
        variant = Variant.of(edition, language, where)
    except ValueError as problem:
        raise Invalid(str(problem), "Choose another.") from None
    workspace.show(variant)
