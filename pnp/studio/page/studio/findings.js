// The findings, in sight under every screen: the gravest on one line, or all of them.

import { counted, redraw } from "../dom.js";
import { button, el, emptyState, fill } from "./elements.js";
import { icon } from "./icons.js";
import { attempt, refusalBlock } from "./messages.js";
import { goTo, screens } from "./screens.js";
import { act, Refusal } from "./server.js";
import { holdCard, on, store } from "./store.js";

/** @typedef {import("./store.js").Finding} Finding */

const SEVERITIES = ["error", "warning", "note"];
const MOST_LISTED = 300;

const list = el("ul", { id: "findings-list", hidden: true });
const toggle = el("button", {
  class: "quiet",
  "aria-expanded": false,
  "aria-controls": "findings-list",
  onclick: flip,
});
const first = el("div", { class: "first" });
const fetcher = button("Fetch pictures", fetchPictures, { icon: "link" });
export const findingsBar = el(
  "section",
  { class: "findings", "aria-label": "Findings", onkeydown: closeOnEscape },
  el("header", {}, toggle, first, fetcher),
  list,
);

async function fetchPictures() {
  fetcher.disabled = true;
  await attempt(fetcher, act("fetch-pictures")).finally(() => {
    fetcher.disabled = false;
  });
}

function flip() {
  list.hidden = !list.hidden;
  toggle.ariaExpanded = `${!list.hidden}`;
}

/** @param {KeyboardEvent} event */
function closeOnEscape(event) {
  if (event.key !== "Escape" || list.hidden) return;
  flip();
  toggle.focus();
}

/** Select the cell or the element at fault, or at least the card. @param {Finding} finding */
export async function reveal(finding) {
  const cards = new Set(store.checked.deck?.pieces.map(({ card }) => card));
  const card = finding.card_ids.find((id) => cards.has(id));
  if (card) holdCard(card);
  for (const name of ["translate", "print", "design", "import", "cards", "game"]) {
    if (await screens.find((screen) => screen.name === name)?.reveal?.(finding)) return;
  }
  if (card) goTo("cards");
  else if (list.hidden) flip();
}

/** What a screen shows in place of its work, with the way to the fault. @param {Refusal} refusal */
export function unreadableProject(refusal) {
  const goOn = button("Show me where", () => {
    const fault = store.checked.findings.find(({ severity }) => severity === "error");
    if (fault) reveal(fault);
  });
  const shown = emptyState("warning", "The project cannot be read", "", goOn);
  shown.querySelector("p")?.replaceWith(refusalBlock(refusal));
  return shown;
}

/** @param {Finding} finding */
export function findingButton(finding) {
  const { severity, card, card_ids: ids, message, remedy, place } = finding;
  const who = card && (ids.length > 1 ? `${card} and ${ids.length - 1} more` : card);
  return el(
    "button",
    { class: `finding ${severity}`, onclick: () => reveal(finding) },
    el("span", { role: "img", "aria-label": severity }, icon(severity)),
    el(
      "span",
      { class: "what" },
      who && el("strong", {}, `${who}: `),
      who ? message : new Refusal(finding).message,
      remedy && el("small", {}, remedy),
    ),
    el("span", { class: "place" }, place),
  );
}

function show() {
  findingsBar.hidden = !store.news.project;
  const groups = SEVERITIES.map((severity) =>
    store.checked.findings.filter((each) => each.severity === severity),
  );
  const sorted = groups.flat();
  fetcher.hidden = !sorted.some((finding) => finding.can_fetch);
  const tally = groups.map((group, index) => {
    const severity = SEVERITIES[index];
    return (
      group.length > 0 && el("span", { class: severity }, icon(severity), counted(group.length, severity))
    );
  });
  const isChecked = store.checked.deck || sorted.length > 0;
  fill(
    toggle,
    icon("up"),
    ...tally,
    !sorted.length &&
      el("span", { class: "fine" }, icon("fine"), isChecked ? "Nothing to report" : "Checking…"),
  );
  redraw(first, sorted.slice(0, 1), (shown) => shown.map(findingButton));
  const [listed, unlisted] = [sorted.slice(0, MOST_LISTED), sorted.length - MOST_LISTED];
  redraw(list, [listed, unlisted], () => [
    ...listed.map((finding) => el("li", {}, findingButton(finding))),
    ...(unlisted > 0 ? [el("li", { class: "unlisted" }, `And ${unlisted.toLocaleString("en")} more.`)] : []),
  ]);
}

on("checked", show);
on("project", show);
show();
