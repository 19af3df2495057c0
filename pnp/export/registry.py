"""Every export that there is."""

from pnp.export.cricut import CricutExporter
from pnp.export.dtc.exporter import PdfShopExporter
from pnp.export.exporter import Exporter
from pnp.export.images import ImagesExporter
from pnp.export.pcio.writing import PcioExporter
from pnp.export.shop import load_shops
from pnp.export.tts.writing import TtsExporter
from pnp.export.uploads import ImageShopExporter
from pnp.model.findings import Invalid
from pnp.model.names import suggest

_SHOP_EXPORTERS = {"images": ImageShopExporter, "pdfx": PdfShopExporter}


def exporters() -> dict[str, Exporter]:
    """Return them by name. Each file in `shops/` is one."""
    shops = [_SHOP_EXPORTERS[shop.takes](name, shop) for name, shop in load_shops().items()]
    known = (TtsExporter(), PcioExporter(), ImagesExporter(), *shops, CricutExporter())
    return {each.name: each for each in known}


def find_exporter(name: str) -> Exporter:
    """Raises `Invalid`."""
    known = exporters()
    if name not in known:
        raise Invalid(f"there is no export called '{name}'", suggest(name, known))
    return known[name]
