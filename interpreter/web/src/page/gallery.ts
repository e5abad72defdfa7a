// The programs that come with atari-basic. Their pictures are not downloaded: each is run when it is first wanted.
import { paint } from "../atari/atari";
import { button, make, onClick } from "../dom";
import { type Project, newProject, startOf } from "../project/project";
import { closeDialog, showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

/** The text of each program in programs/, which the build puts here. */
declare const GALLERY: Record<string, string>;

export const example = (name: string): Project => newProject(name, GALLERY[name] ?? "");

// In milliseconds, which lets the dialog appear first.
const timeBeforePictures = 20;

function cardFor(workspace: Workspace, name: string): HTMLElement {
  const project = example(name);
  const canvas = make("canvas", { width: 336, height: 240 });
  const card = button("", () => (closeDialog(), workspace.open(project)), { className: "card" });
  card.append(canvas, make("strong", {}, name), make("span", {}, /REM (.*)/.exec(project.text)?.[1] ?? ""));
  // Each has a task of its own, so that the page stays quick.
  setTimeout(() => {
    const picture = workspace.core.still({ ...startOf(project), seed: 1 });
    if (!("failure" in picture)) paint(canvas, picture);
    card.dataset.drawn = "";
  }, timeBeforePictures);
  return card;
}

export function setUpGallery(workspace: Workspace): void {
  let cards: HTMLElement | undefined;
  onClick("gallery", () => {
    cards ??= make("div", { className: "cards" }, ...Object.keys(GALLERY).map((name) => cardFor(workspace, name)));
    showDialog("Gallery", [cards], undefined, "wide");
  });
}
