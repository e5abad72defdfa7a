// Offers to repair a damaged listing, or to pick one out of an article, and shows what that would change.
import { type Checked, orThrow } from "../core/api";
import { button, counted, element, make, onClick } from "../dom";
import { inform, remark } from "../notices";
import { sourceOf } from "../project/project";
import { choiceList, remarkList, showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

function showRepair({ core, editor, project }: Workspace): void {
  const { text, changes, declined } = orThrow(core.repair(sourceOf(project)));
  const left = declined.length > 0 ? [make("h3", {}, "Left alone"), remarkList(declined, editor.text)] : [];
  if (changes.length === 0) {
    showDialog("Repair", [make("p", {}, "Repair finds nothing that it can mend."), ...left]);
    return;
  }
  const intro = make("p", {}, "Each change is shown above the line as it is now. Undo brings your text back.");
  showDialog("Repair", [intro, remarkList(changes, editor.text), ...left], {
    label: `Make ${counted(changes.length, "change")}`,
    run: () => {
      editor.replace(text);
      remark(`Made ${counted(changes.length, "change")}.`);
    },
  });
}

function showListings(workspace: Workspace, listings: Checked["listings"]): void {
  const { core, project } = workspace;
  const choices = listings.map(({ number, title, lines }) => ({
    label: title,
    detail: `Listing ${number}, ${counted(lines, "line")}`,
    choose: () => {
      const { text } = orThrow(core.excerpt({ ...sourceOf(project), listing: number }));
      const article = workspace.project;
      if (!workspace.open({ ...article, name: `${article.name} ${number}`, text })) return;
      inform(`This is listing ${number}.`, { label: "Choose another", action: () => workspace.open(article) });
    },
  }));
  showDialog("Choose a listing", [choiceList(choices)]);
}

export function setUpMending(workspace: Workspace): void {
  const { core, editor } = workspace;
  const offer = (...content: (Node | string)[]) => element("offer").replaceChildren(...content);
  const offerRepair = () => {
    const repair = workspace.project.file ? undefined : core.repair(sourceOf(workspace.project));
    if (!repair || "failure" in repair || repair.changes.length === 0) return;
    offer(
      make(
        "p",
        {},
        `This looks like damage from print or a scan. Repair would make ${counted(repair.changes.length, "change")}.`,
      ),
      button("Review the repair", () => showRepair(workspace)),
    );
  };

  // What is being typed is not damaged, only unfinished.
  let hasArrived = false;
  workspace.opened.listen(() => (hasArrived = true));
  editor.edited.listen(({ isPaste }) => (hasArrived = isPaste));
  workspace.checked.listen(({ listings }) => {
    offer();
    if (listings.length > 0) {
      offer(
        make("p", {}, `This text holds ${counted(listings.length, "listing")}.`),
        button("Choose a listing", () => showListings(workspace, listings)),
      );
    } else if (hasArrived) {
      offerRepair();
    }
  });
  onClick("repair", () => showRepair(workspace));
}
