// The Game screen: a list of sections, and the one that is open.

import { arrange } from "../../dom.js";
import { button, el, emptyState, fill } from "../elements.js";
import { addIcons, box, icon, ring } from "../icons.js";
import { refusalBlock } from "../messages.js";
import { goTo } from "../screens.js";
import { Refusal, refresher, view } from "../server.js";
import { keep, on, recall } from "../store.js";
import { EDITIONS_FORM } from "./editions.js";
import { filesSection } from "./files.js";
import { FormSection } from "./form.js";
import { formatSection } from "./format.js";
import { FORMS } from "./forms.js";
import { GENERATED_FORM } from "./generated.js";
import { gameBoxSection, partSections } from "./made-parts.js";
import { rulebookSection } from "./rulebook.js";
import { tablesSection } from "./tables.js";
import { totalsSection } from "./totals.js";
import { WORD_FORMS } from "./words.js";

/**
 * @typedef {import("./section.js").Section} Section
 * @typedef {{has_manifest: boolean, fault: import("../store.js").Finding | null}} GameState
 */

addIcons({
  tag: `M4 4h7.5l8.5 8.5-7.5 7.5L4 11.5z${ring(8.5, 8.5, 0.6)}`,
  star: "M12 4l2.5 5.2 5.6.8-4.1 3.9 1 5.6-5-2.7-5 2.7 1-5.6L3.9 10l5.6-.8z",
  token: `${ring(12, 12, 8.5)}${ring(12, 12, 4.5)}`,
  box: "M12 3.5l8 4v9l-8 4-8-4v-9zM4 7.5l8 4 8-4M12 11.5v9",
  totals: `${box(4, 12, 4, 8, 1)}${box(10, 4, 4, 16, 1)}${box(16, 9, 4, 11, 1)}`,
  "rule-heading": "M6.5 5v14M17.5 5v14M6.5 12h11",
  "rule-bold": "M7.5 12H13a3.5 3.5 0 0 0 0-7H7.5v14H14a3.5 3.5 0 0 0 0-7h-1",
  "rule-italic": "M10.5 5H17M7 19h6.5M14 5l-4 14",
  "rule-list": `M9.5 7H20M9.5 12H20M9.5 17H20${ring(5, 7, 0.4)}${ring(5, 12, 0.4)}${ring(5, 17, 0.4)}`,
  "rule-steps": "M11 8h9M11 16.5h9M4.5 6.2L6 5v5.5M4 15q1.8-2 3.2-.2.5 1-3.2 4.2h3.7",
  "rule-callout": `${box(3.5, 6, 17, 12)}M7.5 6v12M11 10.5h6M11 13.5h4`,
});

/** @type {Record<string, import("./form.js").FormOptions>} */
const ALL_FORMS = { ...FORMS, ...WORD_FORMS, generated: GENERATED_FORM, editions: EDITIONS_FORM };

const nav = el("nav", { class: "game-nav", "aria-label": "Parts of the game" });
const [notice, body] = [el("div", { class: "game-notice" }), el("div", { class: "game-body" })];
const notAProject = emptyState(
  "game",
  "This list is not a project yet",
  "Make it one, and you can name the game and give it backs, tokens, a box and a rulebook.",
  button("Go to Import", () => goTo("import"), { primary: true }),
);
const element = el("section", { onspot: (/** @type {CustomEvent} */ event) => open(event.detail) });
element.append(nav, el("div", { class: "game-content" }, notice, body), notAProject);
notAProject.hidden = true;

/** @type {Map<string, {section: Section, tab: HTMLButtonElement}>} */
let parts = new Map();
let [current, shownFault] = ["", ""];

/** Each project gets sections of its own, so that nothing typed for one can reach another. */
function makeSections() {
  /** @param {string[]} names */
  const forms = (...names) => names.map((name) => new FormSection(ALL_FORMS[name]));
  /** @type {Record<string, Section[]>} */
  const shelves = {
    Cards: forms("basics", "types", "fonts", "icons", "keywords", "text_styles", "backs", "generated"),
    Components: [
      tablesSection(),
      ...forms("reference", "tokens"),
      ...partSections(),
      ...forms("box"),
      gameBoxSection(),
    ],
    Rules: [totalsSection(), rulebookSection()],
    Project: [...forms("editions"), filesSection(), formatSection()],
  };
  parts = new Map();
  fill(nav);
  for (const [heading, sections] of Object.entries(shelves)) {
    nav.append(el("h3", { class: "heading" }, heading));
    for (const section of sections) {
      const onclick = () => open({ section: section.name }, false);
      const tab = el(
        "button",
        { type: "button", class: "quiet", onclick },
        icon(section.icon),
        section.label,
      );
      parts.set(section.name, { section, tab });
      nav.append(tab);
    }
  }
  shownFault = "";
  select(recall("game section", sessionStorage));
}

/** @param {string} name */
function select(name) {
  current = parts.has(name) ? name : "basics";
  keep("game section", current, sessionStorage);
  for (const [each, { section, tab }] of parts) {
    tab.ariaCurrent = each === current ? "true" : null;
    if (each === current) arrange(body, [section.element]);
  }
}

/** @param {import("./section.js").Spot} spot */
function open(spot, isRevealed = true) {
  select(spot.section);
  if (isRevealed) parts.get(current)?.section.reveal(spot);
  refresh();
}

/** @param {GameState} state */
function show({ has_manifest: hasManifest, fault }) {
  notAProject.hidden = hasManifest;
  element.classList.toggle("no-project", !hasManifest);
  for (const [name, { tab }] of parts) tab.disabled = Boolean(fault) && name !== "files";
  const message = `${fault?.place}: ${fault?.message}`;
  fill(
    notice,
    fault && refusalBlock(new Refusal({ ...fault, message: `The game cannot be read. ${message}` })),
  );
  // While it is being mended, the caret is the designer's to move.
  if (fault && !shownFault && !body.querySelector(".text-editor:focus-within.of-file")) {
    select("files");
    parts.get("files")?.section.reveal({ section: "files", file: fault.file ?? "", line: fault.line ?? 1 });
  }
  shownFault = fault ? message : "";
  if (hasManifest) parts.get(current)?.section.refresh();
}

const refresh = refresher(
  () => view("game/state"),
  show,
  (refusal) => refusal.code === "stopped" || fill(notice, refusalBlock(refusal)),
);

/** @param {import("../store.js").Finding} finding */
async function reveal({ file, line, code, message }) {
  const spot =
    file && (await view("game/locate", { file, line: line ?? 0, code, message }).catch(() => null));
  if (spot) openInGame(spot);
  return Boolean(spot);
}

/** Come here from any screen. @param {import("./section.js").Spot} spot */
export function openInGame(spot) {
  select(spot.section);
  goTo("game");
  open(spot);
}

on("project", makeSections);

/** @type {import("../screens.js").Screen} */
export const gameScreen = { name: "game", label: "Game", icon: "game", element, refresh, reveal };
