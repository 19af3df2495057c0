// The texts of a translation: each source beside a box for its target.

import { arrange, redraw, renewed } from "../../dom.js";
import { button, el, emptyState } from "../elements.js";
import { Field } from "../field.js";
import { icon } from "../icons.js";
import { attempt } from "../messages.js";
import { edit } from "../outbox.js";
import { Refusal } from "../server.js";
import { store } from "../store.js";

/**
 * @typedef {{line: number, context: string, source: string, target: string, stale: boolean, earlier_source: string,
 *   unused: boolean, optional: boolean, borrowed: string, card?: string, back?: boolean}} Row
 */

/** So many are put on the page at a time. */
const PAGE = 100;

/** @param {Row} row */
export const counts = (row) => !row.unused && !row.optional;
/** @param {Row} row */
export const isToDo = (row) => counts(row) && (row.stale || !(row.target || row.borrowed));
/** @param {Row} row */
const keyOf = ({ context, source }) => JSON.stringify([context, source]);

class RowEditor {
  #notes = el("div", { class: "translate-notes" });

  /** @param {string} language @param {Row} row @param {(row: Row) => void} onFocus */
  constructor(language, row, onFocus) {
    const { context, source } = row;
    this.row = row;
    /** @param {string} target @param {string} was */
    this.save = (target, was) =>
      edit(
        "translate/put",
        { language, context, source, target, was },
        `Translation of “${source}”: “${target}”`,
        `${language} ${keyOf(row)} ${was}`,
      );
    this.box = el("textarea", {
      rows: 1,
      dir: "auto",
      lang: language,
      "aria-label": `Translation of ${source}`,
    });
    const key = `translate/${language}/${keyOf(row)}`;
    this.field = new Field({ label: "", key, control: this.box, live: true, save: this.save });
    this.element = el(
      "li",
      { onfocusin: () => onFocus(this.row) },
      el("div", {}, el("small", {}, context), el("p", { dir: "auto" }, source)),
      el("div", {}, this.field.element, this.#notes),
    );
  }

  /** @param {Row} row @param {string} file */
  show(row, file) {
    this.row = row;
    this.field.show(row.target);
    this.box.placeholder = row.borrowed;
    this.element.classList.toggle("to-do", isToDo(row));
    const findings = store.checked.findings.filter(
      (each) =>
        each.file === file && each.line === row.line && !/^(missing|stale)-translation/.test(each.code),
    );
    redraw(this.#notes, [row.stale, row.earlier_source, row.unused, findings], () => [
      row.stale && this.#staleNote(),
      row.unused && el("small", {}, "This text is no longer printed."),
      ...findings.map((finding) => this.#findingNote(finding)),
    ]);
  }

  discard() {
    this.field.commit();
  }

  #staleNote() {
    const earlier =
      this.row.earlier_source && el("small", { dir: "auto" }, `It was: ${this.row.earlier_source}`);
    const accept = button("It is up to date", () =>
      attempt(accept, this.save(this.row.target, this.row.target)),
    );
    return el("div", { class: "refusal warning" }, el("p", {}, "The source has changed.", earlier), accept);
  }

  /** @param {import("../store.js").Finding} finding */
  #findingNote(finding) {
    const { message, remedy } = new Refusal(finding);
    const words = el("p", {}, message, el("small", {}, remedy));
    return el("div", { class: `refusal ${finding.severity}` }, icon(finding.severity), words);
  }
}

export class RowList {
  element = el("ul", { class: "translate-rows", "aria-label": "Texts" });
  /** @type {Map<string, RowEditor>} */
  #editors = new Map();
  /** @type {Row[]} */
  #rows = [];
  #file = "";
  #most = PAGE;
  /** @type {(row: Row) => boolean} */
  #isWanted = () => true;
  #more = el(
    "li",
    { class: "translate-more" },
    button("Show more", () => this.#showUpTo(this.#most + PAGE)),
  );
  #none = el(
    "li",
    { class: "translate-more" },
    emptyState("fine", "Nothing here", "No text is left in this list."),
  );

  /** @param {string} language @param {(row: Row) => void} onFocus */
  constructor(language, onFocus) {
    /** @param {Row} row */
    this.editorFor = (row) => new RowEditor(language, row, onFocus);
  }

  /** @param {Row[]} rows @param {string} file */
  show(rows = this.#rows, file = this.#file) {
    [this.#rows, this.#file] = [rows, file];
    // A row stays while it is worked on, though it no longer passes the filter.
    const wanted = rows.filter((row) => this.#editors.has(keyOf(row)) || this.#isWanted(row));
    const listed = new Map(wanted.slice(0, this.#most).map((row) => [keyOf(row), row]));
    this.#editors = renewed(this.#editors, [...listed.keys()], (/** @type {string} */ key) =>
      this.editorFor(/** @type {Row} */ (listed.get(key))),
    );
    const last = wanted.length > this.#most ? [this.#more] : wanted.length ? [] : [this.#none];
    arrange(this.element, [...[...this.#editors.values()].map(({ element }) => element), ...last]);
    for (const [key, row] of listed) this.#editors.get(key)?.show(row, file);
  }

  /** @param {(row: Row) => boolean} isWanted */
  filter(isWanted) {
    this.#isWanted = isWanted;
    for (const editor of this.#editors.values()) editor.discard();
    this.#editors.clear();
    this.#showUpTo(PAGE);
  }

  /** Put the caret in the row that starts on a line of the file. @param {number | null} line */
  goToLine(line) {
    const index = this.#rows.findIndex((row) => row.line === line);
    if (index < 0) return;
    this.#showUpTo(Math.max(this.#most, index + 1));
    const box = this.#editors.get(keyOf(this.#rows[index]))?.box;
    box?.focus();
    box?.scrollIntoView({ block: "center" });
  }

  /** @param {number} most */
  #showUpTo(most) {
    this.#most = most;
    this.show();
  }
}
