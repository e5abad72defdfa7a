// The one dialog in which the page asks a question or shows a list, and the lists that go in it.
import type { Remark } from "../core/api";
import { button, byId, element, make } from "../dom";

interface Action {
  label: string;
  /** The dialog closes afterwards, unless this returns false. */
  run: () => unknown;
}

export const closeDialog = () => byId("dialog", HTMLDialogElement).close();

export function showDialog(title: string, content: (Node | string)[], action?: Action, size = ""): void {
  const dialog = byId("dialog", HTMLDialogElement);
  dialog.className = size;
  element("dialog-title").textContent = title;
  element("dialog-content").replaceChildren(...content);
  element("dialog-actions").replaceChildren();
  if (action) {
    const act = () => action.run() === false || dialog.close();
    element("dialog-actions").append(
      button("Cancel", closeDialog),
      button(action.label, act, { className: "primary" }),
    );
  }
  if (!dialog.open) dialog.showModal();
  element("dialog-content").scrollTop = 0;
  dialog.querySelector<HTMLElement>("#dialog-content :is(input, button), .primary")?.focus();
}

export interface Choice {
  label: string;
  detail: string;
  choose: () => unknown;
  /** Stands at the end of the row. */
  extra?: Node;
}

export function choiceList(choices: Choice[]): HTMLElement {
  const rows = choices.map(({ label, detail, choose, extra }) => {
    const row = button("", () => (closeDialog(), choose()), { className: "choice" });
    row.append(make("strong", {}, label), make("span", {}, detail));
    return make("li", {}, row, extra ?? "");
  });
  return make("ul", { className: "choices" }, ...rows);
}

const mostRemarks = 500;
const longestLineShown = 200;

// A message sets a program's own words between backquotes.
const withQuotes = (message: string) =>
  message.split("`").map((part, index) => (index % 2 === 1 ? make("samp", {}, part) : part.replace(" -> ", " → ")));

export function remarkList(remarks: Remark[], text: string): HTMLElement {
  const lines = text.split("\n");
  const rows = remarks
    .slice(0, mostRemarks)
    .map(({ line, message }) =>
      make("li", {}, ...withQuotes(message), make("code", {}, lines[line - 1]?.slice(0, longestLineShown) ?? "")),
    );
  if (remarks.length > mostRemarks) rows.push(make("li", {}, `and ${remarks.length - mostRemarks} more`));
  return make("ul", { className: "remarks" }, ...rows);
}
