// The frame round the screens: the rail, the project's name, undo and redo, and quitting.

import { counted, setText } from "../dom.js";
import { balanceScreen } from "./balance/index.js";
import { cardsScreen } from "./cards/index.js";
import { designScreen } from "./design/index.js";
import { button, el, emptyState, isTyping } from "./elements.js";
import { findingsBar } from "./findings.js";
import { gameScreen } from "./game/index.js";
import { icon } from "./icons.js";
import { importScreen } from "./import/index.js";
import { attempt } from "./messages.js";
import { outbox, unsaved } from "./outbox.js";
import { printScreen } from "./print/index.js";
import { currentScreen, goTo, screens, showNamed } from "./screens.js";
import { act, follow } from "./server.js";
import { startScreen } from "./start/index.js";
import { hasUnsaved, showConnection, stopped, takeOver } from "./stopped.js";
import { on, store } from "./store.js";
import { translateScreen } from "./translate/index.js";
import { variantButton } from "./variant.js";

screens.push(
  startScreen,
  importScreen,
  cardsScreen,
  designScreen,
  gameScreen,
  printScreen,
  balanceScreen,
  translateScreen,
);

const title = el("h1", { dir: "auto" });
const totals = el("p", { class: "totals" });
const status = el("p", { id: "status", role: "status", "data-state": "busy" });
const undo = button("Undo", () => attempt(undo, act("undo")), { icon: "undo", bare: true });
const redo = button("Redo", () => attempt(redo, act("redo")), { icon: "redo", bare: true });
const links = screens.map(({ name, label, icon: picture }, index) =>
  el("a", { href: `#${name}`, title: `${label} (Alt+${index + 1})` }, icon(picture), label),
);

async function quit() {
  await act("quit").catch(() => {});
  const advice = hasUnsaved()
    ? "What was not saved is kept in this browser, for when you next open the project."
    : "Your work is in your files. You can close this tab.";
  document.body.replaceChildren(emptyState("quit", "The studio has closed", advice));
}

/** An empty deck cannot be checked, so what is known of it is from before its last card went. */
const isEmpty = () => store.checked.findings.some(({ code }) => code === "no-cards");

/** @returns {[state: string, words: string]} */
function statusNow() {
  if (!stopped.hidden) return ["stopped", "Stopped"];
  if (unsaved().length) return ["unsaved", "Not saved"];
  if (store.news.busy) return ["busy", "Checking…"];
  if (store.checked.broken && !isEmpty()) return ["broken", "Cannot be read in full"];
  return ["live", store.news.project ? "Saved" : ""];
}

function showHeader() {
  const { project, undo: undone, redo: redone } = store.news;
  const { deck } = store.checked;
  setText(title, project ? (deck?.name ?? project.file) : "pnp studio");
  setText(
    totals,
    project && deck?.distinct && !isEmpty()
      ? `${counted(deck.total, "card")}, ${deck.distinct.toLocaleString("en")} different`
      : (project && !isEmpty() && deck?.contents) || "",
  );
  title.title = project?.folder ?? "";
  document.title = project ? `${title.textContent} · pnp studio` : "pnp studio";
  [undo.disabled, undo.title] = [!undone, `Undo${undone && `: ${undone}`} (Ctrl+Z)`];
  [redo.disabled, redo.title] = [!redone, `Redo${redone && `: ${redone}`} (Ctrl+Y)`];
  undo.hidden = redo.hidden = !project;
  const [state, words] = statusNow();
  status.dataset.state = state;
  setText(status, words);
  status.title = unsaved().join("\n");
  for (const link of links.slice(1)) link.inert = !project;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const key = event.key.toLowerCase();
  const screen = event.altKey && !event.ctrlKey && screens[Number(event.code.replace("Digit", "")) - 1];
  const isHistory =
    (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key) && !isTyping();
  if (screen && !isTyping()) goTo(screen.name);
  else if (isHistory) (key === "y" || event.shiftKey ? redo : undo).click();
  else return;
  event.preventDefault();
}

for (const screen of screens) {
  screen.element.classList.add("screen");
  [screen.element.id, screen.element.hidden] = [`${screen.name}-screen`, true];
}
document.body.append(
  el(
    "nav",
    { class: "rail", "aria-label": "Screens" },
    el("img", { src: "icon.svg", alt: "", width: 30, height: 30 }),
    ...links,
    button("Quit", quit, { icon: "quit" }),
  ),
  el("header", { class: "top" }, title, totals, variantButton, status, undo, redo),
  el("div", { class: "alerts" }, stopped, outbox),
  el("main", {}, ...screens.map(({ element }) => element)),
  findingsBar,
);

addEventListener("hashchange", showNamed);
addEventListener("keydown", onKey);
// A file that misses its target would be opened by the browser, in place of the studio.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
on("files", () => currentScreen()?.refresh());
on("news", showNamed);
on("news", showHeader);
on("checked", showHeader);
on("unsaved", showHeader);
takeOver();
follow((isConnected) => {
  showConnection(isConnected);
  showHeader();
});
