// The Cards screen: a table of the cards, or their pictures, beside the card in hand.

import { button, el, emptyState, fill } from "../elements.js";
import { reveal as revealAnywhere } from "../findings.js";
import { addIcons, box } from "../icons.js";
import { refusalBlock } from "../messages.js";
import { goTo } from "../screens.js";
import { refresher, view } from "../server.js";
import { on, store } from "../store.js";
import { footer, notice, views } from "./bars.js";
import { addCard, columnMenu, copyCards, deleteCards } from "./commands.js";
import { resumeTyping } from "./editor.js";
import { traffic } from "./edits.js";
import { drawGallery, gallery } from "./gallery.js";
import { focusGrid, scroller, scrollTo } from "./grid.js";
import { hand, mentions, paintHand } from "./hand.js";
import "./input.js";
import { fieldAtFault, rowAtFault } from "./marks.js";
import {
  activeColumn,
  forgetRows,
  forgetSheet,
  onSheet,
  rearrange,
  rowAt,
  selectedLines,
  selectRow,
  sheet,
  takeTable,
} from "./sheet.js";
import { totals } from "./totals.js";

addIcons({
  ascending: "M12 19V5M7 10l5-5 5 5",
  descending: "M12 5v14M7 14l5 5 5-5",
  filter: "M4.5 5.5h15L14 12.5V19l-4-2v-4.5z",
  bold: "M7.5 5h5a3.3 3.3 0 0 1 0 6.6h-5zM7.5 11.6h6a3.7 3.7 0 0 1 0 7.4h-6z",
  italic: "M10 5h8M6 19h8M14 5l-4 14",
  "insert-icon": "M12 4l2.4 5.2 5.6.7-4.1 3.8 1 5.6-4.9-2.7-4.9 2.7 1-5.6L4 9.9l5.6-.7z",
  column: `${box(3.5, 5, 17, 14)}M9.2 5v14M14.8 5v14`,
  gallery: `${box(4, 4, 6.5, 7, 1)}${box(13.5, 4, 6.5, 7, 1)}${box(4, 13.5, 6.5, 7, 1)}${box(13.5, 13.5, 6.5, 7, 1)}`,
});

const add = button("Add card", addOne, { icon: "add", primary: true });
const copy = button("Copy the selected cards", () => copyCards(copy), { icon: "copy", bare: true });
const remove = button("Delete the selected cards", () => deleteCards(remove), {
  icon: "delete",
  bare: true,
  keys: "Ctrl+Delete",
});
const column = button("This column", showColumnMenu, { icon: "column", bare: true });
const search = el("input", { type: "search", placeholder: "Find cards", "aria-label": "Find cards" });
const ways = [
  button("Table", () => showGallery(false), { icon: "table", bare: true }),
  button("Gallery", () => showGallery(true), { icon: "gallery", bare: true }),
];
const toolbar = el(
  "div",
  { class: "toolbar" },
  add,
  copy,
  remove,
  column,
  search,
  el("div", { class: "switch", role: "group", "aria-label": "View" }, ...ways),
);
const advice = el("div", { class: "advice" });
const list = el(
  "div",
  { class: "card-list" },
  toolbar,
  notice,
  views,
  el("div", { class: "cards-in-view" }, scroller, gallery, advice),
  footer,
);
const fault = el("div", { class: "cards-fault" });
const element = el("section", {}, list, el("aside", { class: "side-panel" }, hand, mentions, totals), fault);

function addOne() {
  showGallery(false);
  addCard(add);
}

function showColumnMenu() {
  const active = activeColumn();
  if (active) columnMenu(column, active);
}

/** @param {boolean} isGallery */
function showGallery(isGallery) {
  const isChange = gallery.hidden === isGallery;
  [gallery.hidden, scroller.hidden] = [!isGallery, isGallery];
  for (const [at, way] of ways.entries()) way.ariaPressed = `${isGallery === Boolean(at)}`;
  if (!isChange) return;
  drawGallery();
  if (isGallery) gallery.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
  else scrollTo(sheet.active);
}

function drawTools() {
  const { list, shown } = sheet;
  add.disabled = Boolean(list.lock);
  add.ariaLabel = `Add ${list.noun.split(" ").at(-1)}`;
  add.lastChild?.replaceWith(el("span", {}, add.ariaLabel));
  copy.disabled = remove.disabled = add.disabled || !selectedLines().length;
  if (search.value !== sheet.search) search.value = sheet.search;
  const empty = list.rows.length
    ? emptyState("search", "No card matches", "Try other words, or show all the cards again.")
    : emptyState(
        "cards",
        "No cards yet",
        "Add a card, paste rows from a spreadsheet, or drop pictures here.",
      );
  fill(
    advice,
    Boolean(list.id) && !shown.length && (!gallery.hidden ? !gallery.querySelector("button") : true) && empty,
  );
}

const refresh = refresher(
  /** @returns {Promise<import("./sheet.js").Table | null>} */
  async () => {
    // The server does one thing at a time, and the card's picture is what the eye is on.
    if (traffic.underWay) return null;
    const sent = traffic.sent;
    await paintHand();
    if (sent !== traffic.sent) return null;
    const table = await view("card-table");
    return sent === traffic.sent ? table : null;
  },
  (table) => {
    if (!table) return;
    const [isFirst, before] = [!sheet.list.id, rowAt(sheet.active.line)?.id];
    fill(fault);
    list.inert = false;
    takeTable(table);
    if (isFirst || before !== rowAt(sheet.active.line)?.id) scrollTo(sheet.active);
    if (isFirst && document.activeElement === document.body) focusGrid();
    if (isFirst) resumeTyping();
  },
  (refusal) => {
    const goOn = button(
      "Show me where",
      () => store.checked.findings[0] && revealAnywhere(store.checked.findings[0]),
    );
    list.inert = true;
    fill(fault, emptyState("warning", "The cards cannot be read", "", goOn));
    fault.querySelector("p")?.replaceWith(refusalBlock(refusal));
  },
);

/** @param {import("../store.js").Finding} finding */
async function reveal(finding) {
  await refresh();
  const holder = sheet.table.lists.find((each) => rowAtFault(finding, each) >= 0);
  if (!holder || list.inert) return false;
  const index = rowAtFault(finding, holder);
  goTo("cards");
  showGallery(false);
  selectRow(holder, index, fieldAtFault(finding, holder, holder.rows[index]));
  scrollTo(sheet.active);
  focusGrid();
  return true;
}

search.addEventListener("input", () => {
  rearrange({ search: search.value });
  scrollTo(sheet.active);
});
search.addEventListener("keydown", (event) => {
  if (!["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  focusGrid();
});
element.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "f") return;
  // The browser's own search would miss the rows that are out of sight.
  event.preventDefault();
  search.focus();
  search.select();
});
gallery.addEventListener("dblclick", () => {
  showGallery(false);
  focusGrid();
});
traffic.settle = refresh;
showGallery(false);
onSheet(drawTools);
on("project", forgetSheet);
on("variant", forgetRows);

/** @type {import("../screens.js").Screen} */
export const cardsScreen = { name: "cards", label: "Cards", icon: "cards", element, refresh, reveal };
