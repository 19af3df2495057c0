// What the Cards screen shows: one list of the deck, sorted and filtered, with some of its cells selected.

import { holdCard, store } from "../store.js";

/**
 * @typedef {{field: string, heading: string, isOwn: boolean}} Column One that is not its own is only inherited.
 * @typedef {{id: string, cells: Record<string, string>, inherited: Record<string, [text: string, origin: string]>,
 *   lines: [number, number], border: string, hasReminders?: boolean}} Row
 * @typedef {{reason: string, isPulled: boolean, isWorkbook: boolean, isGenerated: boolean}} Lock
 * @typedef {{id: string, label: string, noun: string, plural: string, file: string, sheet: string | null, lock: Lock | null,
 *   canBeCopied: boolean, takesWords: boolean, columns: Column[], rows: Row[], leftOut: number[]}} List
 *   `leftOut` has the indexes of the rows that are outside the edition or selection in view.
 * @typedef {{field: string, value: string, expected: string, found: number, ok: boolean}} Total
 * @typedef {{lists: List[], types: string[], meanings: Record<string, string>, totals: Total[],
 *   format: number, keywords: import("./words.js").Keyword[], styles: string[]}} Table
 * @typedef {{line: number, column: number}} Spot `line` counts the rows as they are shown, from 0.
 */

/** @type {List} */
const NO_LIST = {
  id: "",
  label: "",
  noun: "card",
  plural: "cards",
  file: "",
  sheet: null,
  lock: null,
  canBeCopied: false,
  takesWords: false,
  columns: [],
  rows: [],
  leftOut: [],
};
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
/** @type {(() => void)[]} */
const listeners = [];

const fresh = () => ({
  /** @type {Table} */
  table: { lists: [], types: [], meanings: {}, totals: [], format: 2, keywords: [], styles: [] },
  list: NO_LIST,
  /** @type {number[]} The index in the list of each row that shows. A blank row follows, for a new card. */
  shown: [],
  /** @type {{field: string, isDescending: boolean} | null} */
  sort: null,
  search: "",
  /** @type {{field: string, text: string} | null} */
  only: null,
  /** @type {Spot} The cell that keys go to, and the far corner of the selection. */
  active: { line: 0, column: 0 },
  corner: { line: 0, column: 0 },
});

export const sheet = fresh();
export const forgetSheet = () => Object.assign(sheet, fresh());

/** @param {() => void} listener */
export const onSheet = (listener) => listeners.push(listener);

export function announce() {
  for (const listener of listeners) listener();
}

/** A field may be called anything, such as "constructor". @template T @param {Record<string, T>} values @param {string} field */
const valueIn = (values, field) => (Object.hasOwn(values, field) ? values[field] : undefined);
/** @param {Row} row @param {string} field */
export const ownText = (row, field) => valueIn(row.cells, field) ?? "";
/** @param {Row} row @param {string} field */
export const inheritedIn = (row, field) => (ownText(row, field) ? undefined : valueIn(row.inherited, field));
/** Return what the card has there, whether it is its own or not. @param {Row | undefined} row @param {string} field */
export const textOf = (row, field) =>
  row ? ownText(row, field) || (inheritedIn(row, field)?.[0] ?? "") : "";
/** @param {number} line @returns {Row | undefined} */
export const rowAt = (line) => sheet.list.rows[sheet.shown[line]];
/** @param {Row | undefined} row */
export const nameOf = (row) => textOf(row, "name") || row?.id || `a new ${sheet.list.noun}`;
/** @returns {Column | undefined} */
export const activeColumn = () => sheet.list.columns[sheet.active.column];
/** @param {string} field */
export const headingOf = (field) => sheet.list.columns.find((each) => each.field === field)?.heading ?? field;
export const lineCount = () => sheet.shown.length + (sheet.list.lock ? 0 : 1);

/** @param {number} from @param {number} to */
const between = (from, to) =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
/** Without the blank row. */
export const selectedLines = () => between(sheet.active.line, sheet.corner.line).filter(rowAt);
export const selectedFields = () =>
  between(sheet.active.column, sheet.corner.column).flatMap((at) => sheet.list.columns[at]?.field ?? []);

/** @param {Spot} spot */
const within = ({ line, column }) => ({
  line: Math.max(0, Math.min(line, lineCount() - 1)),
  column: Math.max(0, Math.min(column, sheet.list.columns.length - 1)),
});

/** Select cells, and take up the active one's card. @param {Spot} active */
export function select(active, corner = active) {
  [sheet.active, sheet.corner] = [within(active), within(corner)];
  const id = rowAt(sheet.active.line)?.id;
  if (id) holdCard(id);
  announce();
}

/** Select a row of any list, even one that the filter hides. @param {List} list @param {number} index */
export function selectRow(list, index, field = activeColumn()?.field) {
  if (list !== sheet.list) Object.assign(sheet, { list, sort: null, only: null, shown: [] });
  if (list.leftOut.includes(index)) holdCard(list.rows[index].id);
  if (!sheet.shown.includes(index)) sheet.shown = arranged(list);
  if (!sheet.shown.includes(index) && list.rows[index]) {
    Object.assign(sheet, { search: "", only: null });
    sheet.shown = arranged(list);
  }
  select({
    line: sheet.shown.indexOf(index),
    column: list.columns.findIndex((each) => each.field === field),
  });
}

/** @param {List} list */
export function showList(list) {
  Object.assign(sheet, { list, sort: null, only: null });
  sheet.shown = arranged(list);
  select({ line: 0, column: 0 });
}

/** Sort or filter anew, staying with the active row if it still shows. @param {Partial<typeof sheet>} view */
export function rearrange(view) {
  const index = sheet.shown[sheet.active.line];
  Object.assign(sheet, view);
  sheet.shown = arranged(sheet.list);
  select({ line: sheet.shown.indexOf(index), column: sheet.active.column });
}

/** Return the indexes of the rows to show. @param {List} list */
export function arranged(list) {
  const { rows, columns } = list;
  const { sort, only } = list === sheet.list ? sheet : { sort: null, only: null };
  const words = sheet.search.toLowerCase().split(/\s+/).filter(Boolean);
  /** @param {Row} row */
  const passes = (row) => {
    const all = words.length ? columns.map(({ field }) => textOf(row, field).toLowerCase()).join("\n") : "";
    return (
      words.every((word) => all.includes(word)) &&
      (!only || !collator.compare(textOf(row, only.field), only.text))
    );
  };
  // A card that is edited out of the edition stays for as long as it is in hand.
  const leftOut = new Set(list.leftOut.filter((index) => rows[index].id !== store.card));
  const indexes = [...rows.keys()].filter((index) => !leftOut.has(index) && passes(rows[index]));
  if (!sort) return indexes;
  const texts = rows.map((row) => textOf(row, sort.field));
  const way = sort.isDescending ? -1 : 1;
  // Blanks come last either way.
  return indexes.sort((a, b) => Number(!texts[a]) - Number(!texts[b]) || way * compare(texts[a], texts[b]));
}

/** The collator would put -2 after -1, and 1.5 before 1.25. @param {string} a @param {string} b */
export function compare(a, b) {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? collator.compare(a, b) : difference;
}

/** Another edition or selection has other rows, so nothing is kept in view for being in hand. */
export function forgetRows() {
  holdCard("");
  sheet.list = { ...sheet.list, rows: [], leftOut: [] };
  [sheet.shown, sheet.active, sheet.corner] = [[], { line: 0, column: 0 }, { line: 0, column: 0 }];
}

/** Take up the deck as it is now, staying with the card in hand; or, if that has gone, with its place. @param {Table} table */
export function takeTable(table) {
  const { list: before, active, corner } = sheet;
  const field = activeColumn()?.field;
  const wasActive = rowAt(active.line)?.id === store.card;
  const isOnBlank = before !== NO_LIST && !rowAt(active.line);
  const holder = table.lists.find(({ rows }) => rows.some(({ id }) => id === store.card));
  const same = table.lists.find(({ id }) => id === before.id);
  const wasHere = before.rows.some(({ id }) => id === store.card);
  const list =
    (wasHere || !holder || (same && !before.rows.length) ? same : null) ??
    holder ??
    table.lists.find(({ rows }) => rows.length) ??
    table.lists[0] ??
    NO_LIST;
  const has = (/** @type {{field: string} | null} */ view) =>
    list === same && list.columns.some((each) => each.field === view?.field);
  Object.assign(sheet, {
    table,
    list,
    sort: has(sheet.sort) ? sheet.sort : null,
    only: has(sheet.only) ? sheet.only : null,
  });

  // Rows stay where they are while their cells are edited, even if they no longer sort or filter so.
  const areSame =
    list.rows.length === before.rows.length && list.rows.every(({ id }, at) => id === before.rows[at].id);
  if (list !== same || !areSame || !(sheet.sort || sheet.only || sheet.search)) sheet.shown = arranged(list);
  const held = list.rows.findIndex(({ id }) => id === store.card);
  if (held >= 0 && !wasActive && !isOnBlank && !sheet.shown.includes(held)) return selectRow(list, held);
  const found = sheet.shown.indexOf(held);
  const line = isOnBlank && wasHere && list === same ? sheet.shown.length : found >= 0 ? found : active.line;
  const at = list.columns.findIndex((each) => each.field === field);
  const spot = { line, column: at >= 0 ? at : active.column };
  select(spot, list === same && line === active.line && spot.column === active.column ? corner : spot);
}
