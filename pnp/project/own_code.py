"""What is kept from one run to the next must go when the code that made it changes."""

import hashlib
from pathlib import Path


def digest_of_code(*packages: str) -> str:
    digest = hashlib.sha256()
    for package in packages:
        for path in sorted((Path(__file__).parents[1] / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return digest.hexdigest()
