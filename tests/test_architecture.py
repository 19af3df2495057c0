"""Data flows one way along the pipeline, and so do imports."""

import ast
import re
from collections import Counter

import pnp
from pnp.project.paths import shipped

SOURCE = shipped() / "pnp"
#: Each may import only from those before it.
ORDER = [
    *("model", "project", "expressions", "cardlists", "manifest", "rules", "editions", "games", "analysis"),
    *("text", "art", "layout", "faces", "lint", "imposition", "pdf", "raster", "pages", "documents"),
    *("export", "printed", "scaffold", "settings", "pipeline", "upgrade", "commands", "studio", "cli"),
]


def modules():
    for path in SOURCE.rglob("*.py"):
        package = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        if not package.startswith("__"):
            yield package, path, ast.parse(path.read_text("utf-8"))


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            assert not node.level
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_each_package_imports_only_from_those_above_it():
    backwards = [
        (path.name, name)
        for package, path, tree in modules()
        for name in imports(tree)
        if name.startswith("pnp.")
        and name != "pnp.__version__"
        and ORDER.index(name.split(".")[1]) > ORDER.index(package)
    ]
    assert backwards == []


def test_the_architecture_page_lists_the_packages_in_that_order():
    page = (shipped() / "docs" / "architecture.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)(?:/|\.py)` \|", page, re.MULTILINE) == ORDER


def test_only_the_painter_imports_reportlab():
    assert {
        package for package, _, tree in modules() for name in imports(tree) if name.startswith("reportlab")
    } == {"pdf"}


def test_only_the_command_line_prints_or_exits():
    talkers = {
        package
        for package, path, _ in modules()
        if re.search(r"(?<![.\w])print\(|sys\.exit|raise SystemExit|click\.", path.read_text("utf-8"))
    }
    assert talkers == {"cli"}


def test_only_the_games_package_knows_either_game():
    assert {
        package
        for package, path, _ in modules()
        if re.search("tollkeeper|doggo", path.read_text("utf-8"), re.IGNORECASE)
    } == {"games"}


def test_every_public_name_can_be_had():
    assert {"load_deck", "lint_deck", "build_deck", "export_deck"} <= set(pnp.__all__)
    assert [getattr(pnp, name).__name__ for name in pnp.__all__] == pnp.__all__


def test_a_deck_reads_only_through_its_project():
    reads = r"\.read_(bytes|text)\((\)|\"|encoding)|\.open\(\"rb|\.iterdir\(|from_file_path"
    readers = {
        path.relative_to(SOURCE).as_posix()
        for package, path, _ in modules()
        if package != "project" and re.search(reads, path.read_text("utf-8"))
    }
    assert readers == {
        # Before there is a project, or a folder for one
        *("manifest/locate.py", "commands/new.py"),
        # The output folder
        *("export/record.py", "commands/latest_build.py", "studio/screens/printing/downloads.py"),
        # pnp's own files, and the computer's fonts
        *("art/own_icons.py", "model/own_words.py", "studio/server.py", "text/font_files.py"),
    }


def test_findings_are_returned_and_never_collected_in_a_list_from_another_file():
    collectors = [
        f"{path.name}: {function.name}"
        for _, path, tree in modules()
        for owner in (tree, *(node for node in tree.body if isinstance(node, ast.ClassDef)))
        for function in owner.body
        if isinstance(function, ast.FunctionDef)
        and not getattr(owner, "name", "").startswith("_")
        and not re.match("_[a-z]", function.name)
        and "list[Finding]" in ast.unparse(function.args)
    ]
    assert collectors == []


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name
        for package, _, tree in modules()
        for node in tree.body
        if isinstance(node, ast.ClassDef) and package != "games" and not node.name.startswith("_")
    )
    assert [name for name, count in names.items() if count > 1] == []
