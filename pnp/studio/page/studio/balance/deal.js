// What the rules' set-up gives each hand and pile. Where there is no set-up, a form writes a first one.

import { redraw } from "../../dom.js";
import { button, el, emptyState } from "../elements.js";
import { openInGame } from "../game/index.js";
import { attempt } from "../messages.js";
import { goTo } from "../screens.js";
import { act, view } from "../server.js";
import { DrawControls, faultBlock, labelled, notes } from "./controls.js";

/**
 * @typedef {{label: string, chance: number, percent: string, figures: string[]}} Row
 * @typedef {{title: string, is_pile: boolean, size: string, types: Row[], names: Row[], unlisted: number}} Stack
 * @typedef {{steps: string[], stacks: Stack[], notes: string[]}} Report
 * @typedef {{choices: import("./controls.js").Choices, report: Report | null, has_manifest: boolean, file: string,
 *   line: number, has_players: boolean, piles: string[]}} Deal
 */

const OF_A_HAND = ["At least one", "On average"];
const OF_A_PILE = ["Is in the pile", "Mean draws", "9 in 10 by"];

/** @param {string} heading @param {string[]} columns @param {Row[]} rows */
function rowGroup(heading, columns, rows) {
  const headings = [heading, ...columns].map((words) => el("th", { scope: "col", class: "heading" }, words));
  const lines = rows.map(({ label, chance, percent, figures }) => {
    const bar = el("i");
    bar.style.width = `${100 * chance}%`;
    const meter = el("div", {}, el("span", { class: "balance-track" }, bar), percent);
    const cells = [meter, ...figures].map((content) => el("td", {}, content));
    return el("tr", {}, el("th", { scope: "row", dir: "auto" }, label), ...cells);
  });
  return el("tbody", {}, el("tr", {}, ...headings), ...lines);
}

/** @param {Stack} stack */
function stackPanel({ title, is_pile: isPile, types, names, unlisted }) {
  const columns = isPile ? OF_A_PILE : OF_A_HAND;
  const byType = types.length > 1 && rowGroup("Type", columns, types);
  return el(
    "section",
    { class: "paper", "aria-label": title },
    el("h2", { dir: "auto" }, title),
    isPile && el("small", {}, "Draws are until the first one, in the games in which the pile has one."),
    el("table", { class: "balance-table" }, byType, rowGroup("Card", columns, names)),
    unlisted && el("small", {}, `And ${unlisted.toLocaleString("en")} more. Ask about one under Odds.`),
  );
}

/** @param {Report} report @param {string[]} leftOut */
function reportParts({ steps, stacks, notes: sentences }, leftOut) {
  const sizes = stacks.map(({ title, size }) => el("li", {}, el("strong", {}, size), el("small", {}, title)));
  const summary = el(
    "section",
    { class: "paper balance-set-up", "aria-label": "Set-up" },
    el("div", {}, el("h2", {}, "Set-up"), el("ol", {}, ...steps.map((step) => el("li", {}, step)))),
    el("div", {}, el("h2", {}, "Cards after it"), el("ul", { class: "balance-sizes" }, ...sizes)),
    el("div", { class: "balance-notes" }, ...notes([...sentences, ...leftOut])),
  );
  const panels = stacks.filter(({ names }) => names.length > 1).map(stackPanel);
  return [summary, el("div", { class: "balance-charts" }, ...panels)];
}

/** @param {Deal} deal */
function firstDeal({ has_manifest: hasManifest, has_players: hasPlayers, piles }) {
  const title = "How is your game dealt?";
  if (!hasManifest) {
    const advice = "Make this list a project, and you can say. Odds and sample hands work as it is.";
    return emptyState(
      "shuffle",
      title,
      advice,
      button("Go to Import", () => goTo("import"), { primary: true }),
    );
  }
  const [cards, fewest, most] = [5, 2, 4].map((value) =>
    el("input", { type: "number", min: 1, max: 100, required: true, value }),
  );
  const pile = el("select", {}, ...piles.map((name) => el("option", { value: name }, name)));
  pile.append(el("option", { value: "" }, "All the cards"));
  const save = el("button", { type: "submit", class: "primary" }, "Add it to the rules");
  const form = el(
    "form",
    { class: "balance-first-deal" },
    labelled("Cards each", cards),
    piles.length > 0 && labelled("From", pile),
    !hasPlayers && labelled("Fewest players", fewest),
    !hasPlayers && labelled("Most players", most),
    save,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const numbers = { cards: cards.valueAsNumber, fewest: fewest.valueAsNumber, most: most.valueAsNumber };
    attempt(save, act("balance/write-deal", { ...numbers, pile: pile.value }));
  });
  const advice = "Say, and you get the odds of every card in an opening hand, for each number of players.";
  return emptyState("shuffle", title, advice, form);
}

export class DealView {
  label = "The deal";
  element = el("div", { class: "balance-view" });
  #spot = { section: "files", file: "", line: 1 };
  #edit = button("Edit the steps", () => openInGame(this.#spot), { icon: "design" });
  #draw;

  /** @param {() => unknown} refresh */
  constructor(refresh) {
    this.#draw = new DrawControls(refresh);
    this.tools = el("div", {}, this.#draw.players, this.#edit);
  }

  ask() {
    return view("balance/deal", { choice: this.#draw.choice });
  }

  /** @param {Deal} deal */
  show(deal) {
    const { choices, report, file, line } = deal;
    this.#draw.show(choices, true);
    this.#spot = { section: "files", file, line };
    this.#edit.hidden = !file || !deal.has_manifest || !(report || choices.fault);
    redraw(this.element, deal, () =>
      report ? reportParts(report, choices.left_out) : [faultBlock(choices.fault) ?? firstDeal(deal)],
    );
  }
}
