// Makes the link that holds the program.
import { addressWithoutFragment, button, counted, make, onClick } from "../dom";
import { fragmentFor } from "../project/link";
import { isInUse } from "../project/project";
import { showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

function showLink({ project }: Workspace): void {
  const link = make("input", { readOnly: true, ariaLabel: "Link", onfocus: () => link.select() });
  const status = make("p", { className: "aside", role: "status" });
  const hasDisks = project.disks.some(isInUse);
  const withDisks = make("input", { type: "checkbox", checked: hasDisks, onchange: () => refresh() });

  const refresh = () => {
    try {
      // A file's text is listed from it again.
      const shared = {
        ...project,
        text: project.file ? "" : project.text,
        disks: withDisks.checked ? project.disks : [],
      };
      link.value = addressWithoutFragment() + fragmentFor(shared);
      status.textContent = `${counted(link.value.length, "character")}.`;
    } catch (failure) {
      link.value = "";
      status.textContent = (failure as Error).message;
    }
  };
  const copy = async () => {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "The link is selected. Copy it with your keyboard or menu.";
    }
  };
  refresh();
  showDialog("Share", [
    make("p", {}, "The link itself holds the program and its settings. Nothing is sent to a server."),
    make("div", { className: "row" }, link, button("Copy", copy, { className: "primary" })),
    hasDisks ? make("label", { className: "check" }, withDisks, "Include what is on the disks") : "",
    status,
  ]);
}

export function setUpSharing(workspace: Workspace): void {
  onClick("share", () => showLink(workspace));
}
