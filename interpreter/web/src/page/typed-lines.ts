// Keeps the lines that are typed at the Atari's own READY as a program of their own, since the editor's text is what
// runs next.
import { complain, inform } from "../notices";
import { newProject } from "../project/project";
import { Draft } from "../project/store";
import type { Workspace } from "./workspace";

export function setUpTypedLines(workspace: Workspace): void {
  const { atari } = workspace.console;
  let typed: Draft | undefined;
  let offer: HTMLElement | undefined;
  atari.started.listen(() => {
    typed = undefined;
    offer?.remove();
  });
  atari.advanced.listen(({ programChanged }) => {
    const text = programChanged && atari.hasBeenTypedAt ? workspace.core.listing() : "";
    if (!text) return;
    const { name, settings } = workspace.project;
    const isFirst = !typed;
    const draft = (typed ??= new Draft(newProject(`${name} (typed at READY)`, "", { settings }), true));
    draft.project = { ...draft.project, text };
    const isKept = draft.keep() !== "failed";
    if (!isKept && isFirst) complain("What you type at READY cannot be kept in this browser.");
    if (!isFirst) return;
    offer = inform(
      `The Atari's program now differs from the editor's.${isKept ? " It is kept under My programs." : ""}`,
      {
        label: "Open it in the editor",
        action: () => {
          draft.project = { ...draft.project, disks: workspace.project.disks };
          if (workspace.open(draft)) workspace.update({});
        },
      },
    );
  });
}
