// The programs that this browser keeps, as My programs lists them.
import { button, counted, make, onClick } from "../dom";
import { inform } from "../notices";
import { newProject } from "../project/project";
import { Draft, type Entry, listEntries, removeEntry } from "../project/store";
import { type Choice, choiceList, closeDialog, showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

function choiceFor(workspace: Workspace, { id, project, time }: Entry): Choice {
  const isOpen = id === workspace.id;
  const lines = counted(project.text.split("\n").filter(Boolean).length, "line");
  const when = new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    const draft = Draft.read(id);
    if (isOpen) workspace.open(newProject("untitled", ""), { discarding: true });
    removeEntry(id);
    closeDialog();
    inform(`Deleted "${project.name}".`, {
      label: "Undo",
      action: () => draft && workspace.open(draft) && workspace.update({}),
    });
  };
  return {
    label: project.name,
    detail: `${lines}, ${isOpen ? "open now" : when}`,
    choose: () => {
      const draft = isOpen ? undefined : Draft.read(id);
      if (draft) workspace.open(draft);
    },
    extra: button("Delete", remove, { className: "plain", ariaLabel: `Delete ${project.name}` }),
  };
}

function showLibrary(workspace: Workspace): void {
  const choices = listEntries()
    .filter(({ isChanged }) => isChanged)
    .map((entry) => choiceFor(workspace, entry));
  const about = "Whatever you change is kept here with its disks, in this browser only.";
  showDialog("My programs", [make("p", {}, choices.length > 0 ? about : `Nothing yet. ${about}`), choiceList(choices)]);
}

export function setUpLibrary(workspace: Workspace): void {
  onClick("library", () => showLibrary(workspace));
  workspace.console.askedToRecover.listen(() => showLibrary(workspace));
}
