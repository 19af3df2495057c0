// The Translate screen: start a language, gather its words, and translate them beside the card.

import { arrange, counted, redraw, setText } from "../../dom.js";
import { ask } from "../ask.js";
import { CardInHand } from "../card-view.js";
import { button, el, emptyState } from "../elements.js";
import { addIcons } from "../icons.js";
import { attempt, noteBeside, refusalBlock } from "../messages.js";
import { currentScreen, goTo } from "../screens.js";
import { act, refresher, view } from "../server.js";
import { holdCard, on, store } from "../store.js";
import { chooseVariant, languageName } from "../variant.js";
import { counts, isToDo, RowList } from "./rows.js";
import { RulebookPair } from "./rulebook.js";

/** @typedef {{languages: string[], language: string, file: string, rows: import("./rows.js").Row[]}} Answer */

addIcons({
  translate: "M3.5 6h9M8 4v2M10.5 6q-1 5.5-6.5 8.5M5.8 9q1.7 3.2 5.2 4.8M12 20l4.25-10 4.25 10M13.4 17h5.7",
});

const TABS = ["All", "To do", "Rulebook"];
const card = new CardInHand();

/** @param {MouseEvent} event */
function addLanguage({ currentTarget }) {
  const hint = "Such as de for German, fr for French, or pt-BR for Brazilian Portuguese.";
  const start = (/** @type {string[]} */ [language]) => act("translate/gather", { language });
  ask(
    /** @type {HTMLElement} */ (currentTarget),
    "Gather the words",
    [["The language's code", "de"]],
    start,
    hint,
  );
}

/** @param {import("./rows.js").Row} row */
function showCardOf(row) {
  if (!row.card) return;
  card.back = Boolean(row.back);
  holdCard(row.card);
  card.refresh();
}

/** The work on one language of one project. */
class Desk {
  #tab = TABS[0];
  #tabs = TABS.map((label) => button(label, () => this.turnTo(label)));
  #search = el("input", {
    type: "search",
    placeholder: "Find",
    "aria-label": "Find",
    oninput: () => this.#filter(),
  });
  #chooser = el("select", {
    "aria-label": "Language",
    onchange: ({ target }) => chooseVariant({ language: target.value }),
  });
  #progress = el("span", { class: "muted", role: "status" });
  #gather = button("Gather the words", () => this.#gatherWords(), { icon: "refresh" });
  #preview = el("aside", { class: "translate-card" });
  #body = el("div", { class: "translate-body" });
  #toolbar = el(
    "div",
    { class: "toolbar" },
    this.#chooser,
    button("Add a language", addLanguage, { icon: "add", bare: true }),
    el("div", { class: "switch" }, ...this.#tabs),
    this.#search,
    el("span", { class: "spacer" }),
    this.#progress,
    this.#gather,
  );

  /** @param {string} language */
  constructor(language) {
    this.language = language;
    this.list = new RowList(language, showCardOf);
    this.rulebook = new RulebookPair(language);
  }

  get showsRulebook() {
    return this.#tab === "Rulebook";
  }

  /** @param {Answer} answer @param {import("./rulebook.js").Rulebook | null | undefined} rulebook */
  show({ languages, file, rows }, rulebook) {
    arrange(translateScreen.element, [this.#toolbar, this.#body]);
    redraw(this.#chooser, [...new Set([...languages, this.language])], (/** @type {string[]} */ codes) =>
      codes.map((value) => el("option", { value }, languageName(value))),
    );
    this.#chooser.value = this.language;
    for (const tab of this.#tabs) tab.ariaPressed = `${tab.textContent === this.#tab}`;
    const [all, left] = [rows.filter(counts).length, rows.filter(isToDo).length];
    setText(this.#progress, `${all - left} of ${counted(all, "text")} translated`);
    this.#search.hidden = this.showsRulebook;
    arrange(this.#preview, [card.element]);
    arrange(this.#body, this.showsRulebook ? [this.rulebook.element] : [this.list.element, this.#preview]);
    this.list.show(rows, file);
    if (rulebook !== undefined) this.rulebook.show(rulebook);
    if (!store.card)
      rows
        .filter((row) => row.card)
        .slice(0, 1)
        .forEach(showCardOf);
    card.refresh();
  }

  /** @param {string} tab */
  turnTo(tab) {
    [this.#tab, this.#search.value] = [tab, ""];
    this.#filter();
    return refresh();
  }

  #filter() {
    const [sought, isAll] = [this.#search.value.trim().toLowerCase(), this.#tab !== "To do"];
    this.list.filter(
      (row) =>
        (isAll || isToDo(row)) &&
        `${row.context}\n${row.source}\n${row.target}`.toLowerCase().includes(sought),
    );
  }

  async #gatherWords() {
    const done = await attempt(this.#gather, act("translate/gather", { language: this.language }));
    if (!done) return;
    const news = `${counted(done.added, "text")} new, and ${done.changed} changed.`;
    noteBeside(
      this.#gather,
      "Every printed text is listed",
      done.added || done.changed ? news : "Nothing has changed.",
    );
  }
}

/** @type {Desk | undefined} */
let desk;
const notice = el("div", { class: "translate-notice" });

/** @param {string[]} languages */
function showChoice(languages) {
  const advice =
    "pnp gathers every word that is printed, and you translate each once. Your layouts and rules serve every language.";
  arrange(translateScreen.element, [notice]);
  redraw(notice, languages, () => [
    emptyState(
      "translate",
      languages.length ? "Choose a language" : "Your game in another language",
      advice,
      ...languages.map((language) => button(languageName(language), () => chooseVariant({ language }))),
      button("Add a language", addLanguage, { icon: "add", primary: !languages.length }),
    ),
  ]);
}

const refresh = refresher(
  async () => ({
    /** @type {Answer} */
    answer: await view("translate/rows"),
    rulebook: desk?.showsRulebook ? await view("translate/rulebook") : undefined,
  }),
  ({ answer, rulebook }) => {
    if (!answer.language) return showChoice(answer.languages);
    if (desk?.language !== answer.language) desk = new Desk(answer.language);
    desk.show(answer, rulebook);
  },
  (refusal) => {
    if (refusal.code === "stopped") return;
    arrange(translateScreen.element, [notice]);
    redraw(notice, refusal.message, () => [refusalBlock(refusal)]);
  },
);

/** @type {import("../screens.js").Screen} */
export const translateScreen = {
  name: "translate",
  label: "Translate",
  icon: "translate",
  element: el("section"),
  refresh,
  async reveal({ code, file, line }) {
    const isOfRow = /(^|[/\\])translations[/\\][^/\\]+\.csv$/i.test(file ?? "");
    if (!isOfRow && !/^(missing|stale)-translation$/.test(code)) return false;
    goTo("translate");
    await refresh();
    await desk?.turnTo(isOfRow ? "All" : file?.endsWith(".md") ? "Rulebook" : "To do");
    if (isOfRow) desk?.list.goToLine(line);
    return true;
  },
};

on("project", () => {
  desk = undefined;
});
on("checked", () => currentScreen() === translateScreen && desk?.list.show());
