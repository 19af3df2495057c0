"""The rulebook: `rulebook.md`, set in columns."""

from collections.abc import Sequence
from functools import cache, partial

from markdown_it.tree import SyntaxTreeNode

from pnp.documents.credits import credits_of
from pnp.documents.rulebook_directives import Credits, directive, is_directive
from pnp.documents.rulebook_markdown import Markdown, MarkdownImage
from pnp.layout.assets import Assets
from pnp.model.face import Face
from pnp.model.findings import DeckError, Finding
from pnp.model.geometry import Size
from pnp.model.pieces import LaidOutDeck
from pnp.pages.compositor import SPACE, Compositor
from pnp.pages.figures import figure, literal, masthead
from pnp.pages.flow import Block, PageColumns
from pnp.pages.palette import Palette
from pnp.project.paths import shown
from pnp.project.project import Project
from pnp.text.markup import plain
from pnp.text.sections import Section


def rulebook_pages(
    laid_out: LaidOutDeck, project: Project, assets: Assets, page_size: Size, panels: Sequence[Face] = ()
) -> tuple[list[Face], list[Finding]]:
    """The deck must have a rulebook. There is always a page. `panels` are the box's, for the credits."""
    set_pages = partial(_set_pages, laid_out, project, assets, page_size)
    without_rulebook = cache(partial(credits_of, laid_out, panels, assets.art))
    pages, findings = set_pages(without_rulebook)
    has_credits = without_rulebook.cache_info().currsize
    # What the rulebook itself shows is known only once it is set.
    if has_credits and (whole := credits_of(laid_out, [*panels, *pages], assets.art)) != without_rulebook():
        return set_pages(lambda: whole)
    return pages, findings


def _set_pages(
    laid_out: LaidOutDeck, project: Project, assets: Assets, page_size: Size, credits: Credits
) -> tuple[list[Face], list[Finding]]:
    deck = laid_out.deck
    assert deck.rulebook
    findings: list[Finding] = []
    try:
        text, findings = project.read_text(deck.rulebook)
        source = Markdown(text, shown(deck.rulebook), deck)
    except DeckError as problem:
        findings += problem.findings
        source = Markdown("", shown(deck.rulebook), deck)
    page = Compositor(assets, PageColumns.of(page_size), Palette.of(deck))
    nodes = [node for node in source.nodes if node.type != "html_block" or _has_text(node, source)]
    title, place, cover = literal(deck.name), deck.place, None
    if nodes and nodes[0].tag == "h1":
        title, place = source.spans(nodes[0]), source.place_of(nodes.pop(0))
    if nodes and nodes[0].type == "paragraph" and nodes[0].children[0].content.startswith("!["):
        first, *others = source.parts(nodes[0])
        if isinstance(first, MarkdownImage) and not others:
            cover, nodes = first, nodes[1:]
    head = masthead(page, title, place, cover)
    blocks = _Setter(source, laid_out, credits).blocks(nodes, page)
    pages = page.pages(blocks, f"{deck.name} {deck.version}", head)
    return pages, [*findings, *source.findings, *page.findings]


def _has_text(html: SyntaxTreeNode, source: Markdown) -> bool:
    return bool(plain(source.html(html.content, source.place_of(html))).strip())


def _says_together(node: SyntaxTreeNode) -> bool:
    return node.type == "paragraph" and is_directive(node.children[0].content, "together")


def _sections(nodes: Sequence[SyntaxTreeNode]) -> list[list[SyntaxTreeNode]]:
    """Part the nodes before each heading, and before each `::: together`."""
    sections: list[list[SyntaxTreeNode]] = []
    for node in nodes:
        if not sections or node.type == "heading" or _says_together(node):
            sections.append([])
        sections[-1].append(node)
    return sections


class _Setter:
    def __init__(self, source: Markdown, laid_out: LaidOutDeck, credits: Credits) -> None:
        self.source, self.laid_out, self.credits = source, laid_out, credits

    def blocks(self, nodes: Sequence[SyntaxTreeNode], page: Compositor, depth: int = 0) -> list[Block]:
        """`depth` counts the lists that the nodes are in."""
        blocks: list[Block] = []
        for section in _sections(nodes):
            made = [block for node in section for block in self._node(node, page, depth)]
            blocks += page.together(made) if _says_together(section[0]) else made
        return blocks

    def _node(self, node: SyntaxTreeNode, page: Compositor, depth: int) -> list[Block]:
        source, place = self.source, self.source.place_of(node)
        match node.type:
            case "heading":
                return [page.heading(source.spans(node), int(node.tag[1]), place)]
            case "paragraph":
                return self._paragraph(node, page)
            case "bullet_list" | "ordered_list":
                return self._list(node, page, depth)
            case "blockquote":
                return [page.callout(self.blocks(node.children, page.in_callout, depth))]
            case "table":
                rows = [row for part in node.children for row in part.children]
                headings, *cells = (tuple(map(source.spans, row.children)) for row in rows)
                return [page.table(Section(headings, tuple(cells)), place, map(source.place_of, rows[1:]))]
            case "hr":
                return [page.rule()]
            case "html_block":
                return [page.paragraph(source.html(node.content, place), place)]
            case _:
                return [page.callout([page.in_callout.paragraph(literal(node.content), place)])]

    def _paragraph(self, node: SyntaxTreeNode, page: Compositor) -> list[Block]:
        text = node.children[0].content
        if text.startswith(":::") and "\n:::" not in text:
            return directive(text, page, self.laid_out, self.source.place_of(node), self.credits)
        blocks = [
            figure(page, *part) if isinstance(part, MarkdownImage) else page.paragraph(*part)
            for part in self.source.parts(node)
        ]
        if blocks and text.endswith(":"):
            blocks[-1] = blocks[-1]._replace(keep=True)
        # The paragraphs of a list that has no blank lines stay close.
        return [block._replace(below=SPACE / 2) for block in blocks] if node.hidden else blocks

    def _list(self, node: SyntaxTreeNode, page: Compositor, depth: int) -> list[Block]:
        numbered = node.type == "ordered_list"
        items = [
            page.item(
                self.blocks(item.children, page.in_list, depth + 1), number if numbered else None, depth
            )
            for number, item in enumerate(node.children, int(node.attrs.get("start", 1)))
        ]
        return items if depth else [*items[:-1], items[-1]._replace(below=SPACE)]
