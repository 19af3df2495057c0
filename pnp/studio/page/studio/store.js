// What all the screens know, and how they hear that it has changed.

/**
 * @typedef {{id: string, folder: string, file: string}} OpenProject
 * @typedef {{edition: string | null, language: string | null, where: string[]}} Variant
 * @typedef {{tag: string, serial: number, project: OpenProject | null, files: number, revision: string, busy: boolean,
 *   undo: string, redo: string, variant?: Variant, [more: string]: any}} News
 * @typedef {{code: string, severity: "error" | "warning" | "note", message: string, remedy: string, place: string,
 *   file: string | null, line: number | null, sheet: string | null, card: string | null, card_ids: string[],
 *   cell: string, can_fetch?: boolean}} Finding
 * @typedef {{picture: string, stock: number}} PieceSide
 * @typedef {{id: string, card: string, name: string, role: string, kind: string, type: string, count: number, cardCount: number, size: string,
 *   words: string, fields: [string, string][], face: PieceSide, back: PieceSide}} Piece
 * @typedef {{name: string, version: string, total: number, distinct: number, contents: string, pieces: Piece[], stocks: object[],
 *   sizes: number[]}} CheckedDeck
 * @typedef {{deck: CheckedDeck | null, findings: Finding[], broken: boolean, stale: boolean}} Checked
 */

/**
 * - `project`: another project is open.
 * - `variant`: another edition, language or selection of it is shown.
 * - `files`: its files have changed, here or anywhere. It also follows `project`.
 * - `checked`: the whole deck has been checked, which in a large one comes a while after `files`.
 * - `card`: another card is in hand.
 * - `unsaved`: an edit has come into the outbox, or left it.
 * - `news`: anything that the server tells.
 * @typedef {"project" | "variant" | "files" | "checked" | "card" | "unsaved" | "news"} Topic
 */

/** @type {Checked} */
const UNCHECKED = { deck: null, findings: [], broken: false, stale: false };
/** @type {Map<Topic, (() => unknown)[]>} */
const listeners = new Map();

export const store = {
  /** @type {News} */
  news: { tag: "", serial: -1, project: null, files: 0, revision: "", busy: false, undo: "", redo: "" },
  checked: UNCHECKED,
  /** The id of the card in hand, which stays the same from screen to screen. */
  card: "",
};

/** @param {Topic} topic @param {() => unknown} listener */
export function on(topic, listener) {
  listeners.set(topic, [...(listeners.get(topic) ?? []), listener]);
}

/** @param {Topic} topic */
export function announce(topic) {
  for (const listener of listeners.get(topic) ?? []) listener();
}

/** @param {Variant | undefined} one @param {Variant | undefined} other */
export const isSameVariant = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** News comes with every answer too, and so may overtake older news. @param {News} news */
export function takeNews(news) {
  const before = store.news;
  if (news.serial <= before.serial) return;
  store.news = news;
  const isAnother = news.project?.id !== before.project?.id;
  if (isAnother) {
    [store.checked, store.card] = [UNCHECKED, recall("card", sessionStorage) ?? ""];
    announce("project");
  } else if (!isSameVariant(news.variant, before.variant)) announce("variant");
  if (isAnother || news.files !== before.files) announce("files");
  announce("news");
}

/** @param {Checked} checked */
export function takeChecked(checked) {
  store.checked = checked;
  announce("checked");
}

/** @param {string} id */
export function holdCard(id) {
  if (id === store.card) return;
  store.card = id;
  keep("card", id, sessionStorage);
  announce("card");
}

/** Name the open project in a way that lasts from one run of the studio to the next. */
export const projectKey = () => `${store.news.project?.folder}/${store.news.project?.file}\n`;

/** @type {Map<string, string>} What the browser's storage had no room for. */
const unstored = new Map();

/**
 * Keep something of a project's in the browser, through a reload. Null forgets it.
 * @param {string} name @param {unknown} value
 */
export function keep(name, value, storage = localStorage, project = projectKey()) {
  unstored.delete(project + name);
  try {
    if (value === null) storage.removeItem(project + name);
    else storage.setItem(project + name, JSON.stringify(value));
  } catch {
    unstored.set(project + name, JSON.stringify(value));
  }
}

/** @param {string} name @returns {any} */
export function recall(name, storage = localStorage, project = projectKey()) {
  return JSON.parse(unstored.get(project + name) ?? storage.getItem(project + name) ?? "null");
}

/** Return all that is kept of the open project under names that start alike. @param {string} start */
export function recallAll(start) {
  const names = [...Object.keys(localStorage), ...unstored.keys()]
    .filter((key) => key.startsWith(projectKey() + start))
    .map((key) => key.slice(projectKey().length));
  return Object.fromEntries(names.map((name) => [name, recall(name)]));
}
