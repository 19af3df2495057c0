"""Finds an engine among the installed packages. A deck's own folder is never searched."""

from importlib import import_module

from pnp.games.engine import Engine
from pnp.model.findings import Invalid
from pnp.model.names import key, suggest

GROUP = "pnp.engines"
# These are entry points too, but reading those would slow every build of a shipped game.
SHIPPED = {"doggos": "pnp.games.doggos:Doggos", "tollkeepers": "pnp.games.tollkeepers:Tollkeepers"}


def find_engine(name: str) -> type[Engine]:
    """Return the engine called `name`, or raise `Invalid`."""
    if shipped := SHIPPED.get(key(name)):
        module, _, attribute = shipped.partition(":")
        engine = getattr(import_module(module), attribute)
    else:
        engine = _installed(name)
    if not (isinstance(engine, type) and issubclass(engine, Engine)):
        remedy = "Its entry point must name a subclass of pnp.games.Engine."
        raise Invalid(f"'{name}' is not an engine", remedy, "engine-failed")
    return engine


def _installed(name: str) -> object:
    from importlib.metadata import entry_points

    points = entry_points(group=GROUP)
    point = next((point for point in points if key(point.name) == key(name)), None)
    if point is None:
        remedy = (
            f"{suggest(name, sorted({*SHIPPED, *points.names}))} Or install the package that provides it."
        )
        raise Invalid(f"no engine called '{name}' is installed", remedy, "unknown-engine")
    try:
        return point.load()
    except Exception as problem:
        raise failure(name, "as it loaded", problem) from problem


def failure(name: str, when: str, problem: Exception) -> Invalid:
    """Word a fault in an engine's own code, with the line for whoever mends it."""
    from traceback import extract_tb

    last = extract_tb(problem.__traceback__)[-1]
    remedy = f"This is a fault in the engine, at {last.filename}:{last.lineno}. Tell its author."
    return Invalid(
        f"the engine {name} failed {when}: {type(problem).__name__}: {problem}", remedy, "engine-failed"
    )
