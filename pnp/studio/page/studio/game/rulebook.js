// The rulebook's text, beside its pages.

import { arrange } from "../../dom.js";
import { button, el, emptyState } from "../elements.js";
import { attempt } from "../messages.js";
import { pickPicture } from "../picture-picker.js";
import { menu } from "../popups.js";
import { act, view } from "../server.js";
import { on, store } from "../store.js";
import { toggleStars, typeInto } from "../typing.js";
import { pickCard } from "./forms.js";
import { addParagraph, markLines, pictureLine } from "./markdown.js";
import { Pictures, sectionRefresher } from "./section.js";
import { TextEditor } from "./text-editor.js";

/** @typedef {{revision: number, file: string, text: string, tables: string[], types: string[],
 *   has_keywords: boolean}} RulebookView */

/** @returns {import("./section.js").Section} */
export function rulebookSection() {
  /** @type {RulebookView} */
  let book = { revision: 0, file: "", text: "", tables: [], types: [], has_keywords: false };
  let [editor, line] = [new TextEditor(""), 0];
  const [message, place, pages] = [el("div"), el("div", { class: "text-place" }), new Pictures()];
  const refreshPages = pages.follow("game/rulebook-pictures");
  const tools = toolbar(
    () => editor,
    () => book,
  );
  const main = el("div", { class: "game-main game-writing", hidden: true }, tools, place);
  const create = async () => {
    if ((await attempt(start, act("game/add-rulebook"))) !== undefined) line = 1;
  };
  const start = button("Start a rulebook", create, { icon: "add", primary: true });
  const advice = "Write the rules here, and pnp sets them in columns, with pictures of your own cards.";
  const empty = emptyState("book", "No rulebook yet", advice, start);
  empty.hidden = pages.element.hidden = true;

  place.addEventListener("keydown", (event) => {
    const stars = (event.ctrlKey || event.metaKey) && !event.altKey && { b: "**", i: "*" }[event.key];
    if (!stars) return;
    event.preventDefault();
    toggleStars(editor.area, stars);
  });

  const showPageAtCaret = () =>
    pages.bringIntoSight(
      Math.max(
        0,
        pages.shown.findLastIndex((page) => page.line && page.line <= editor.line),
      ),
    );
  for (const type of ["keyup", "click", "focusin"]) place.addEventListener(type, showPageAtCaret);

  /** @param {RulebookView} answer */
  function show(answer) {
    book = answer;
    empty.hidden = Boolean(book.file);
    main.hidden = pages.element.hidden = !book.file;
    if (!book.file) return;
    if (editor.file !== book.file) editor = new TextEditor(book.file, true);
    arrange(place, [editor.element]);
    editor.show(book.text);
    if (line) editor.goToLine(line);
    line = 0;
    refreshPages();
  }

  on("checked", () => editor.mark());
  return {
    name: "rulebook",
    label: "Rulebook",
    icon: "book",
    element: el("div", { class: "game-section game-rulebook" }, message, main, pages.element, empty),
    refresh: sectionRefresher(() => view("game/rulebook"), show, message),
    reveal(spot) {
      line = spot.line || 1;
    },
  };
}

/** @param {() => TextEditor} editor @param {() => RulebookView} book */
function toolbar(editor, book) {
  /** @param {string} label @param {string} icon @param {(anchor: HTMLElement) => unknown} run @param {string} [keys] */
  const tool = (label, icon, run, keys) => {
    const made = button(label, () => run(made), { icon, bare: true, keys });
    return made;
  };
  /** @param {string} label @param {string} mark */
  const heading = (label, mark) => ({ label, run: () => markLines(editor(), () => mark) });
  /** @param {string} label @param {string} text */
  const directive = (label, text) => ({ label, run: () => addParagraph(editor(), `::: ${text}`) });

  /** @param {HTMLElement} anchor */
  const addPicture = async (anchor) => {
    const name = await pickPicture(anchor, "", "pictures");
    if (name) addParagraph(editor(), pictureLine(name));
  };
  /** @param {HTMLElement} anchor */
  const addIcon = async (anchor) => {
    const { selectionStart: start, selectionEnd: end } = editor().area;
    const icon = await pickPicture(anchor, "", "icons");
    if (icon) typeInto(editor().area, icon, start, end);
  };
  /** @param {(name: string) => string} showing */
  const addCard = async (showing) => {
    const id = await pickCard(insert);
    if (!id) return;
    const pieces = store.checked.deck?.pieces ?? [];
    const name = pieces.find(({ card }) => card === id)?.name ?? "";
    // A name reads better than an id, but only will do if it is the card's own, and no other's.
    const isClear = name.toLowerCase().replaceAll(" ", "-") === id;
    addParagraph(editor(), `::: ${showing(isClear ? name : id)}`);
  };
  const listInserts = () => {
    const { tables, types, has_keywords: hasKeywords } = book();
    menu(insert, [
      directive("List of components", "components"),
      hasKeywords && directive("Glossary of keywords", "keywords"),
      directive("Credits", "credits"),
      { label: "Picture of a card…", run: () => addCard((name) => `cards ${name}`) },
      {
        label: "Scene on the table…",
        run: () => addCard((name) => `scene\nDraw pile: ${name} (back) | Your hand: ${name} + ${name}`),
      },
      directive("Keep what follows in one column", "together"),
      types.length > 0 && "Every card of a type",
      ...types.map((name) => directive(name, `texts ${name}`)),
      tables.length > 0 && "A table",
      ...tables.map((name) => directive(name, `table ${name}`)),
    ]);
  };
  const insert = button("From the game", listInserts, { icon: "add", quiet: true });
  return el(
    "div",
    { class: "toolbar", role: "group", "aria-label": "Formatting" },
    tool("Heading", "rule-heading", (anchor) =>
      menu(anchor, [heading("Title", "# "), heading("Heading", "## "), heading("Smaller heading", "### ")]),
    ),
    tool("Bold", "rule-bold", () => toggleStars(editor().area, "**"), "Ctrl+B"),
    tool("Italic", "rule-italic", () => toggleStars(editor().area, "*"), "Ctrl+I"),
    tool("List", "rule-list", () => markLines(editor(), () => "- ")),
    tool("Numbered steps", "rule-steps", () => markLines(editor(), (number) => `${number}. `)),
    tool("Call-out", "rule-callout", () => markLines(editor(), () => "> ")),
    tool("Picture", "picture", addPicture),
    tool("Icon", "star", addIcon),
    insert,
  );
}
