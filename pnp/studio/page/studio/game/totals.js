// The totals that the rules expect, beside those that the deck has.

import { arrange, redraw, setText } from "../../dom.js";
import { button, el, fill } from "../elements.js";
import { Field } from "../field.js";
import { icon } from "../icons.js";
import { attempt, refusalBlock } from "../messages.js";
import { edit } from "../outbox.js";
import { menu } from "../popups.js";
import { act, Refusal, view } from "../server.js";
import { goToSpot, pointAt, sectionHeader, sectionRefresher } from "./section.js";

/**
 * @typedef {{keys: import("./section.js").Keys, label: string, expected: string, min: number | null,
 *   max: number | null, found: number | null, is_met: boolean}} Total
 * @typedef {{revision: number, file: string, counts: string, fault: {message: string, remedy: string, line: number} | null,
 *   players: Total, all: Total, breakdowns: {field: string, rows: Total[]}[], fields: string[], kept: string[],
 *   components: {title: string, rows: Total[]}[],
 *   engine: {name: string, settings: [string, string][]} | null}} TotalsView
 */

const BATCH = 60;

/** One total: what is expected, what there is, and a bar that shows both. */
class TotalRow {
  #found = el("span", { class: "found" });
  #verdict = el("span", { class: "verdict" });
  #bar = el("span", { class: "total-bar", "aria-hidden": true }, el("i"), el("b"));

  /** @param {Total} total @param {() => unknown} refresh */
  constructor({ keys, label }, refresh) {
    const save = async (/** @type {string} */ value, /** @type {string} */ was) => {
      await edit("game/expect", { keys, value, was }, `What the rules expect of ${label}: ${value}`);
      refresh();
    };
    const control = el("input", { type: "text", placeholder: "any number", autocomplete: "off" });
    const extras = [this.#found, this.#bar, this.#verdict];
    this.field = new Field({ label, key: `game/rules/${JSON.stringify(keys)}`, save, control, extras });
    this.field.element.classList.add("total");
    this.field.element.querySelector("label")?.setAttribute("dir", "auto");
  }

  /** @param {Total} total @param {number} scale The number that fills the bar. */
  show({ expected, min, max, found, is_met: isMet }, scale) {
    this.field.show(expected);
    this.field.element.classList.toggle("error", !isMet);
    this.#bar.hidden = found === null;
    setText(this.#found, found?.toLocaleString("en") ?? "");
    const ends = { found: found ?? 0, min: min ?? 0, max: expected ? (max ?? scale) : 0 };
    for (const [name, number] of Object.entries(ends))
      this.#bar.style.setProperty(`--${name}`, `${(100 * number) / scale}%`);
    const words = isMet ? "As expected" : (found ?? 0) < (min ?? 0) ? "Too few" : "Too many";
    const verdict = el(
      "span",
      { role: "img", "aria-label": words, title: words },
      icon(isMet ? "fine" : "error"),
    );
    fill(this.#verdict, Boolean(expected) && found !== null && verdict);
  }
}

/** The totals by one field, those of a kind of component, or those of the whole game. */
class TotalsBox {
  /** @type {Map<string, TotalRow>} */
  rows = new Map();
  #list = el("div", { class: "total-rows" });
  limit = BATCH;

  /** @param {string} title @param {string} field @param {() => unknown} refresh */
  constructor(title, field, refresh) {
    this.refresh = refresh;
    const stop = () => attempt(this.remove, act("game/expect-none", { field }));
    /** @type {HTMLButtonElement} */
    this.remove = button(`Stop counting by ${field}`, stop, { icon: "delete", bare: true });
    this.more = button("Show more", () => {
      this.limit += BATCH;
      refresh();
    });
    const columns = el(
      "div",
      { class: "total-columns heading" },
      el("span", {}, "Expected"),
      el("span", {}, "Now"),
    );
    const header = el("header", {}, el("div", {}, el("h3", {}, title)), field && this.remove);
    const attributes = { class: "paper game-group", role: "group", "aria-label": title };
    this.element = el("section", attributes, header, columns, this.#list, this.more);
  }

  /** @param {Total[]} totals */
  show(totals) {
    const counts = totals.filter(({ found }) => found !== null);
    const scale =
      1.1 * counts.reduce((most, { found, min, max }) => Math.max(most, found ?? 0, max ?? min ?? 0), 1);
    const earlier = this.rows;
    this.rows = new Map();
    // One that is not met is never out of sight.
    for (const total of totals.filter(({ is_met: isMet }, index) => index < this.limit || !isMet)) {
      const id = JSON.stringify(total.keys);
      const row = earlier.get(id) ?? new TotalRow(total, this.refresh);
      row.show(total, scale);
      this.rows.set(id, row);
    }
    arrange(
      this.#list,
      [...this.rows.values()].map(({ field }) => field.element),
    );
    this.more.hidden = this.rows.size === totals.length;
    this.remove.hidden = !totals.some(({ expected }) => expected);
  }
}

/** @returns {import("./section.js").Section} */
export function totalsSection() {
  /** @type {Map<string, TotalsBox>} */
  let boxes = new Map();
  let [fields, wanted] = [/** @type {string[]} */ ([]), ""];
  const [message, fault, list] = [el("div"), el("div"), el("div", { class: "game-groups" })];
  const side = el("aside", { class: "game-pictures rules-notes", "aria-label": "About the rules file" });
  const expectNow = () => attempt(now, act("game/expect-now"));
  /** @type {HTMLButtonElement} */
  const now = button("Expect what there is now", expectNow, { icon: "check" });
  const listFields = () => {
    /** @param {string} field */
    const item = (field) => ({
      label: field,
      run: () => attempt(countBy, act("game/expect-now", { field })),
    });
    menu(countBy, fields.map(item));
  };
  /** @type {HTMLButtonElement} */
  const countBy = button("Count by…", listFields, { icon: "add" });
  const advice =
    "Say what the rules call for, such as 12, 9 to 15 or at least 2. pnp tells you when the game differs.";
  const main = el(
    "div",
    { class: "game-main" },
    sectionHeader("Totals", advice, now, countBy),
    message,
    fault,
    list,
  );

  /** @param {TotalsView} answer */
  function show(answer) {
    const groups = [
      { title: answer.counts || "The whole game", field: "", rows: [answer.players, answer.all] },
      ...answer.breakdowns.map((group) => ({ ...group, title: `By ${group.field}` })),
      ...answer.components.map((group) => ({ ...group, field: "" })),
    ];
    boxes = new Map(
      groups.map(({ title, field }) => [title, boxes.get(title) ?? new TotalsBox(title, field, refresh)]),
    );
    arrange(
      list,
      [...boxes.values()].map(({ element }) => element),
    );
    for (const { title, rows } of groups) boxes.get(title)?.show(rows);
    fields = answer.fields;
    countBy.hidden = !fields.length;
    now.classList.toggle("primary", !answer.all.expected);
    fill(fault, answer.fault && refusalBlock(new Refusal({ ...answer.fault, code: "" })));
    const { file, kept, engine } = answer;
    redraw(side, { file, kept, engine, line: answer.fault?.line ?? 1 }, notes);
    for (const box of boxes.values()) pointAt(box.rows.get(wanted)?.field.control);
    wanted = "";
  }

  const refresh = sectionRefresher(() => view("game/totals"), show, message);
  return {
    name: "totals",
    label: "Totals",
    icon: "totals",
    element: el("div", { class: "game-section game-totals" }, main, side),
    refresh,
    reveal(spot) {
      wanted = JSON.stringify(spot.keys);
    },
  };
}

/** @param {Pick<TotalsView, "file" | "kept" | "engine"> & {line: number}} about */
function notes({ file, kept, engine, line }) {
  if (!file)
    return [el("h3", {}, "No rules file yet"), el("p", {}, "The first total that you set makes one.")];
  const open = (/** @type {Event} */ event) =>
    goToSpot(/** @type {Element} */ (event.target), { section: "files", file, line });
  const numbers = engine?.settings.flatMap(([name, value]) => [
    el("dt", {}, name.replaceAll("_", " ")),
    el("dd", {}, value),
  ]);
  return [
    el("h3", {}, kept.length ? `Also in ${file}` : `In ${file}`),
    kept.length > 0 && el("ul", {}, ...kept.map((words) => el("li", {}, words))),
    el(
      "p",
      {},
      kept.length ? "These are kept as they are, and checked too." : "It can also state set-up, and more.",
    ),
    button("Edit it as text", open, { icon: "file" }),
    engine && el("h3", {}, `The engine: ${engine.name}`),
    engine && el("p", {}, "Playtests use these numbers. They are not changed here."),
    numbers && el("dl", {}, ...numbers),
  ];
}
