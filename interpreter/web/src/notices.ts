// Messages at the foot of the page. A remark goes by itself, and a failure or an offer stays until it is dismissed.
import { button, element, make } from "./dom";

interface Offer {
  label: string;
  action: () => unknown;
}

const timeForRemark = 4000;
const mostShown = 3;

function show(className: string, text: string, offer?: Offer): HTMLElement {
  const list = element("notices");
  const message = make("p", {}, text.charAt(0).toUpperCase() + text.slice(1));
  const notice = make("div", { className: `notice ${className}` }, message);
  for (const old of [...list.children]) {
    if (old.firstChild?.textContent === message.textContent) old.remove();
  }
  if (list.children.length >= mostShown) list.firstChild?.remove();
  if (offer) {
    notice.append(
      button(offer.label, () => {
        notice.remove();
        return offer.action();
      }),
    );
  }
  notice.append(button("×", () => notice.remove(), { className: "plain", ariaLabel: "Dismiss" }));
  list.append(notice);
  return notice;
}

export function remark(text: string): void {
  const notice = show("", text);
  setTimeout(() => notice.remove(), timeForRemark);
}

export const inform = (text: string, offer?: Offer) => show("", text, offer);

export function complain(failure: unknown): void {
  const text = failure instanceof Error ? failure.message : String(failure);
  const notice = show("failure", text);
  // It may start with a file's name, which keeps its case.
  if (/^\S+: /.test(text)) notice.firstElementChild?.replaceChildren(text);
  notice.role = "alert";
}

/** What cannot be done throws an error with a sentence for the user, and it ends up here. */
export function reportFailures(): void {
  addEventListener("error", (event) => {
    if (!event.error) return;
    event.preventDefault();
    complain(event.error);
  });
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    complain(event.reason);
  });
}
