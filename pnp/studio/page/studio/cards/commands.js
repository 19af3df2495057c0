// What can be done to whole cards and columns, and the menus that offer it.

import { counted } from "../../dom.js";
import { ask } from "../ask.js";
import { attempt } from "../messages.js";
import { menu } from "../popups.js";
import { choosePicture } from "./art.js";
import { clearSelection, fillDown } from "./clipboard.js";
import { startEditing } from "./editor.js";
import { changeList, newNames, putCells, seen } from "./edits.js";
import { focusGrid, scrollTo } from "./grid.js";
import { compare, rearrange, rowAt, select, selectedLines, selectRow, sheet, textOf } from "./sheet.js";

const MOST_VALUES = 12;
const SUGGESTED = ["type", "count", "text", "art", "border", "back", "pile"];

const selectedRows = () => selectedLines().map((line) => seen(sheet.shown[line]));

/** Add a card at the end, or below a row, and start on its name. @param {HTMLElement} anchor @param {number} [below] */
export function addCard(anchor, below) {
  const { list } = sheet;
  const fields = list.columns.map(({ field }) => field);
  const field = ["name", "text"].find((each) => fields.includes(each)) ?? fields[0];
  const cells = { [field]: newNames().next().value ?? "" };
  const after = below === undefined ? undefined : seen(below);
  attempt(anchor, putCells([{ row: null, cells, was: {}, after }], `Add a ${list.noun}`));
  if (list.lock) return;
  selectRow(sheet.list, below === undefined ? list.rows.length - 1 : below + 1, field);
  startEditing({ selectAll: true });
}

/** @param {HTMLElement} anchor */
export async function copyCards(anchor) {
  const rows = selectedRows();
  if (!rows.length || !(await attempt(anchor, changeList("copy-cards", { rows })))) return;
  selectRow(sheet.list, Math.min(...rows.map(({ at }) => at)) + 1);
  scrollTo(sheet.active);
  focusGrid();
}

/** @param {HTMLElement} anchor */
export async function deleteCards(anchor) {
  const [rows, [line]] = [selectedRows(), selectedLines()];
  if (!rows.length || !(await attempt(anchor, changeList("delete-cards", { rows })))) return;
  select({ line: Math.min(line, sheet.shown.length - 1), column: sheet.active.column });
  focusGrid();
}

/** Write the rows to their file as they are sorted, those that are filtered out too. @param {HTMLElement} anchor */
export async function keepOrder(anchor) {
  rearrange({ search: "", only: null });
  // The rows of other editions stay where they are.
  const [sorted, shown] = [sheet.shown.values(), new Set(sheet.shown)];
  const order = sheet.list.rows.map((_, at) => (shown.has(at) ? (sorted.next().value ?? at) : at));
  if (await attempt(anchor, changeList("order-cards", { rows: order.map((at) => seen(at)) })))
    rearrange({ sort: null });
}

/** @param {HTMLElement} anchor */
export function cellMenu(anchor) {
  const { noun, lock } = sheet.list;
  const count = selectedLines().length;
  const [these, disabled] = [
    count > 1 ? counted(count, noun, sheet.list.plural) : `this ${noun}`,
    !count || Boolean(lock),
  ];
  const below = rowAt(sheet.active.line) && sheet.shown[sheet.active.line];
  menu(anchor, [
    {
      label: "Fill down",
      icon: "descending",
      hint: "Ctrl+D",
      disabled,
      run: () => attempt(anchor, fillDown()),
    },
    { label: "Clear", icon: "close", hint: "Delete", disabled, run: () => attempt(anchor, clearSelection()) },
    { label: "Choose a picture…", icon: "picture", disabled, run: () => choosePicture(anchor, "art") },
    "",
    {
      label: `Add a ${noun} below`,
      icon: "add",
      hint: "Ctrl+Enter",
      disabled: Boolean(lock),
      run: () => addCard(anchor, below),
    },
    { label: `Copy ${these}`, icon: "copy", disabled, run: () => copyCards(anchor) },
    {
      label: `Delete ${these}`,
      icon: "delete",
      hint: "Ctrl+Delete",
      disabled,
      run: () => deleteCards(anchor),
    },
  ]).ariaLabel = "Cells";
}

/** @param {HTMLElement} anchor @param {import("./sheet.js").Column} column */
export function columnMenu(anchor, { field, heading, isOwn }) {
  const { list, only } = sheet;
  const disabled = Boolean(list.lock) || !isOwn;
  const values = [...new Set(list.rows.map((row) => textOf(row, field)))].sort(compare);
  const areFew = values.length > 1 && values.length <= MOST_VALUES && values.length < list.rows.length;
  /** @param {string} text */
  const filter = (text) => {
    const checked = only?.field === field && only.text === text;
    return {
      label: text || "(blank)",
      checked,
      run: () => rearrange({ only: checked ? null : { field, text } }),
    };
  };
  /** @param {() => unknown} run */
  const thenBack = (run) => () => {
    run();
    focusGrid();
  };
  const items = [
    {
      label: "Sort A to Z",
      icon: "ascending",
      run: () => rearrange({ sort: { field, isDescending: false } }),
    },
    {
      label: "Sort Z to A",
      icon: "descending",
      run: () => rearrange({ sort: { field, isDescending: true } }),
    },
    ...(areFew ? ["Show only", ...values.map(filter)] : []),
    "",
    {
      label: "Copy column",
      icon: "copy",
      disabled,
      run: () => attempt(anchor, changeList("copy-column", { field })),
    },
    {
      label: "Delete column",
      icon: "delete",
      disabled,
      run: () => attempt(anchor, changeList("delete-column", { field })),
    },
  ];
  menu(anchor, [
    ...items.map((item) => (typeof item === "string" ? item : { ...item, run: thenBack(item.run) })),
    { label: "Rename column…", icon: "design", disabled, run: () => renameColumn(anchor, field, heading) },
    { label: "Add a column…", icon: "add", disabled: Boolean(list.lock), run: () => addColumn(anchor) },
  ]).ariaLabel = `Column ${heading}`;
}

/** @param {HTMLElement} anchor */
export function addColumn(anchor) {
  const absent = SUGGESTED.filter(
    (name) => !sheet.list.columns.some(({ field, isOwn }) => isOwn && field === name),
  );
  const hint = absent.length ? `Any name will do. pnp knows what to do with: ${absent.join(", ")}.` : "";
  askHeading(anchor, "Add", "", hint, async (heading) => {
    await changeList("add-column", { heading });
    select({ line: sheet.active.line, column: sheet.list.columns.findLastIndex(({ isOwn }) => isOwn) });
    scrollTo(sheet.active);
  });
}

/** @param {HTMLElement} anchor @param {string} field @param {string} old */
function renameColumn(anchor, field, old) {
  const hint = Object.hasOwn(sheet.table.meanings, field) ? `It will still be the cards' ${field}.` : "";
  askHeading(anchor, "Rename", old, hint, (heading) => changeList("rename-column", { field, heading }));
}

/** @param {HTMLElement} anchor @param {string} verb @param {string} old @param {string} hint @param {(heading: string) => Promise<unknown>} save */
function askHeading(anchor, verb, old, hint, save) {
  const submit = async (/** @type {string[]} */ [heading]) => {
    await save(heading);
    focusGrid();
  };
  ask(anchor, verb, [["Column name", "Cost", old]], submit, hint);
}
