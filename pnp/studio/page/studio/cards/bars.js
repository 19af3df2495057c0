// What stands above and below the table: why a list cannot be edited, the lists' tabs, and what is in view.

import { counted, redraw, setText } from "../../dom.js";
import { button, el } from "../elements.js";
import { openInGame } from "../game/index.js";
import { icon } from "../icons.js";
import { attempt } from "../messages.js";
import { act } from "../server.js";
import { on } from "../store.js";
import { keepOrder } from "./commands.js";
import { markAt } from "./grid.js";
import {
  activeColumn,
  headingOf,
  inheritedIn,
  onSheet,
  rearrange,
  rowAt,
  selectedFields,
  selectedLines,
  sheet,
  showList,
} from "./sheet.js";

export const notice = el("div", { class: "list-notice" });
export const views = el("div", { class: "views" });
const tabs = el("div", { class: "list-tabs", role: "group", "aria-label": "Lists" });
const about = el("p", { role: "status", dir: "auto" });
export const footer = el("footer", {}, tabs, about);

function drawNotice() {
  const { lock, id: source } = sheet.list;
  if (!lock) return [];
  const words = el("p", { role: "status" }, lock.reason);
  if (lock.isGenerated) {
    const section = sheet.list.noun === "divider" ? "dividers" : "generated";
    const change = button("Change them in Game", () => openInGame({ section }), {
      icon: "game",
    });
    return [icon("note"), words, el("div", { class: "buttons" }, change)];
  }
  const pull = async () => {
    [again.disabled, words.textContent] = [true, "Fetching…"];
    const isNew = await attempt(again, act("pull-lists"));
    const outcome = isNew === undefined ? "" : isNew ? "Fetched the changes. " : "Nothing new. ";
    [again.disabled, words.textContent] = [false, outcome + lock.reason];
  };
  const again = button("Fetch again", pull, { icon: "refresh" });
  const open = button("Open in its program", () => attempt(open, act("open-list", { source })), {
    icon: "open",
  });
  const copy = button("Work on a CSV copy", () => attempt(copy, act("copy-list-to-csv", { source })), {
    icon: "table",
  });
  const canBeCopied = lock.isPulled || sheet.list.canBeCopied;
  return [
    icon("note"),
    words,
    el("div", { class: "buttons" }, lock.isPulled ? again : lock.isWorkbook && open, canBeCopied && copy),
  ];
}

function drawViews() {
  const { sort, only, list } = sheet;
  /** @param {string} words @param {string} label @param {() => void} undo */
  const chip = (words, label, undo) =>
    el(
      "span",
      { class: "chip" },
      el("span", { dir: "auto" }, words),
      button(label, undo, { icon: "close", bare: true }),
    );
  const keep = button("Keep this order", () => keepOrder(keep), { quiet: true });
  return [
    only &&
      chip(`${headingOf(only.field)}: ${only.text || "blank"}`, "Show all", () => rearrange({ only: null })),
    sort && chip(`Sorted by ${headingOf(sort.field)}`, "Stop sorting", () => rearrange({ sort: null })),
    sort && !list.lock && keep,
  ];
}

/** Return what there is to say of the selection: its finding, where its value comes from, or its sum. */
function aboutSelection() {
  const { list, shown, active } = sheet;
  const [row, lines, fields] = [rowAt(active.line), selectedLines(), selectedFields()];
  if (lines.length > 1) {
    const numbers =
      fields.length === 1
        ? lines.map((line) =>
            Number(rowAt(line)?.cells[fields[0]] ?? rowAt(line)?.inherited[fields[0]]?.[0] ?? 0),
          )
        : [Number.NaN];
    const sum = numbers.reduce((total, number) => total + number, 0);
    return `${counted(lines.length, "row")} selected${Number.isNaN(sum) ? "" : `, adding up to ${sum.toLocaleString("en")}`}`;
  }
  const [mark, origin] = [markAt(active), row && inheritedIn(row, activeColumn()?.field ?? "")?.[1]];
  const part = shown.length < list.rows.length ? `${shown.length.toLocaleString("en")} of ` : "";
  return mark?.message ?? origin ?? part + counted(list.rows.length, "row");
}

function draw() {
  const { list, table, sort, only } = sheet;
  redraw(notice, [list.id, list.lock], drawNotice);
  redraw(views, [list.id, sort, only], drawViews);
  redraw(
    tabs,
    table.lists.map(({ id }) => id),
    () =>
      table.lists.map(({ label, file }, at) =>
        el(
          "button",
          { class: "quiet", title: file, dir: "auto", onclick: () => showList(sheet.table.lists[at]) },
          label,
        ),
      ),
  );
  for (const [at, tab] of [...tabs.children].entries()) tab.ariaPressed = `${table.lists[at] === list}`;
  setText(about, aboutSelection());
}

onSheet(draw);
on("checked", draw);
