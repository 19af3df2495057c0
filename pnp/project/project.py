"""One deck's files: where they are looked up, and the folders that it may not leave."""

import os
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial
from pathlib import Path, PurePath, PureWindowsPath

from pnp.model.findings import Invalid
from pnp.model.names import KnownNames, nearest
from pnp.model.variant import Variant
from pnp.project.cache import Cache
from pnp.project.files import Files
from pnp.project.paths import shipped, shown


class Project(Files):
    """All that a deck reads goes through here, so it knows what to watch and what each result depends on.

    Keep one, and `refresh` it after a save: the next run then redoes only what that save touched.
    """

    def __init__(self, path: Path, allowed: Sequence[Path] = (), variant: Variant = Variant()) -> None:
        """`path` is the manifest, or the list that stands in for one. It may also read `allowed` folders."""
        super().__init__()
        self.path, self.allowed = path, tuple(allowed)
        #: The edition, language and cards in which its deck is read.
        self.variant = variant
        self.folder = path.absolute().parent.resolve()
        nearby = (self.folder, self.folder.parent)
        self.root = next((folder.parent for folder in nearby if folder.name == "decks"), self.folder)
        #: The files that names have led to.
        self.found: set[Path] = set()
        #: The web links by which pictures have been asked for.
        self.picture_links: dict[str, None] = {}
        #: Laid-out sides. They depend on the deck's tables, fonts and art, and on no file as such.
        self.side_cache = Cache()
        self._allowed = [folder.resolve() for folder in allowed]
        self._readable = [self.root, *self._allowed, *(shipped() / name for name in ("art", "layouts"))]
        self._is_readable: dict[Path, bool] = {}
        self._kept_in: dict[str, list[Path]] = {}

    def in_variant(self, variant: Variant) -> "Project":
        """Return the same project, with all that it knows and watches, for another edition or language."""
        other = copy(self)
        other.variant = variant
        return other

    def sweep(self, *, keep_files: bool = False) -> None:
        """Forget what the latest run had no use for. A run that fell short may soon want its files again."""
        self.side_cache.sweep()
        if not keep_files:
            self._disk.cache.sweep()

    def find(self, name: str, kept_in: str, code: str, suffixes: Sequence[str] = ()) -> Path:
        """Return the file that `name` means, or raise `Invalid` with `code`.

        `kept_in` is the folder in which such files are kept, such as `art`, or "" if there is none.
        """
        for path in self.matches(name, kept_in, suffixes):
            return path
        folders = self._folders(kept_in)
        own = [shown(each) for each in folders[1:] if each.is_relative_to(self.root) and each.is_dir()]
        places = " or in ".join(["beside the deck", *own])
        near = self._nearest(name, kept_in, tuple(suffixes))
        remedy = f"Did you mean '{near}'?" if near else f"Correct the name, or put the file {places}"
        raise Invalid(f"cannot find '{name}'", remedy, code)

    def matches(self, name: str, kept_in: str, suffixes: Sequence[str] = ()) -> Iterator[Path]:
        """Yield each file that `name` could mean, the nearest to the manifest first."""
        for folder in self._folders(kept_in):
            for suffix in ("", *suffixes):
                if path := self.within(folder, name + suffix):
                    yield path

    def within(self, folder: Path, name: str) -> Path | None:
        """Return the file at `name` from `folder`, in any case and with either slash, if there is one."""
        if "\0" in name or "://" in name or name.startswith(("\\\\", "//")):
            raise Invalid(
                f"'{name}' is not a file in the project",
                "Builds stay offline: copy the file beside the deck and give its name.",
                "outside-project",
            )
        written = Path(name.strip().replace("\\", "/"))
        if PureWindowsPath(name).drive and not written.is_absolute():
            return None
        files = list(dict.fromkeys(self._disk.files_at(Path(os.path.normpath(folder / written)))))
        if not files:
            return None
        if not all(map(self._may_read, files)):
            raise Invalid(
                f"'{name}' is outside the project",
                "Copy it into the deck's folder, or name its folder with --allow.",
                "outside-project",
            )
        if len(files) > 1:
            raise Invalid(
                f"'{name}' could be {' or '.join(map(shown, files))}",
                "Write the name in the same capitals as the file that you mean.",
                "ambiguous-name",
            )
        self.found.add(files[0])
        return files[0]

    def search(self, name: str, suffixes: Sequence[str] = ()) -> tuple[list[Path], bool]:
        """Return the files called `name` in any subfolder, and whether the search saw every subfolder.

        They are those of the deck's own folder, or else those of its project. Earlier `suffixes` win.
        """
        is_whole = True
        for top in dict.fromkeys((self.folder, self.root)):
            is_whole = is_whole and self._disk.is_searched_whole(top)
            best: dict[tuple[Path, str], Path] = {}
            for suffix in ("", *suffixes):
                for path in filter(self._may_read, self._disk.files_under(top, name + suffix)):
                    best.setdefault((path.parent, path.stem), path)
            if best:
                self.found.update(best.values())
                return list(best.values()), is_whole
        return [], is_whole

    def _may_read(self, path: Path) -> bool:
        # A thousand pictures lie in a few folders.
        if (folder := path.parent) not in self._is_readable:
            self._is_readable[folder] = any(map(folder.is_relative_to, self._readable))
        return self._is_readable[folder] or path in self._readable

    def _folders(self, kept_in: str) -> list[Path]:
        if kept_in not in self._kept_in:
            kept = [base / kept_in for base in (self.folder, self.root, shipped())] if kept_in else []
            self._kept_in[kept_in] = list(dict.fromkeys([self.folder, *kept, *self._allowed]))
        return self._kept_in[kept_in]

    def _nearest(self, name: str, kept_in: str, suffixes: tuple[str, ...]) -> str | None:
        parent, slash, last = name.replace("\\", "/").rpartition("/")
        among = (parent + slash, kept_in, suffixes, "." in last)
        near = self.remember(("neighbours", *among), partial(self._neighbours, *among)).nearest(last, 0.7)
        # A folder and a suffix in common make any two short names look alike.
        is_alike = near and nearest(PurePath(last).stem, [PurePath(near).stem])
        return f"{parent}{slash}{near}" if is_alike else None

    def _neighbours(
        self, parent: str, kept_in: str, suffixes: tuple[str, ...], with_suffix: bool
    ) -> KnownNames:
        names = []
        for folder in self._folders(kept_in):
            try:
                is_inside = self._may_read((folder / parent).resolve())
            except (OSError, RuntimeError):  # The second is for links that go round in a circle.
                continue
            for file in self.entries_of(folder / parent, suffixes) if is_inside else ():
                names.append(file.name if with_suffix else file.stem)
        return KnownNames(names)
