// Small helpers for the document. Whatever they are given as a child is text, never markup.

export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page lacks #${id}`);
  return element;
}

export const element = (id: string) => byId(id, HTMLElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, action: () => unknown, properties: Partial<HTMLButtonElement> = {}) {
  return make("button", { type: "button", onclick: () => void action(), ...properties }, label);
}

export function onClick(id: string, action: () => unknown): void {
  element(id).addEventListener("click", () => void action());
}

/** A click on it leaves the keys where they were going. */
export function takeNoFocus(target: HTMLElement): void {
  target.addEventListener("mousedown", (event) => event.preventDefault());
}

/** Leaves the element alone if it says so already, since a screen reader would say it again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

// Nothing says when a download has read its content, so it is given a minute.
const timeToDownload = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), timeToDownload);
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

export const addressWithoutFragment = () => location.href.replace(/#.*/, "");
