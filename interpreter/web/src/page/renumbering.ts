// Renumbers the program, after naming the targets that it cannot follow.
import type { Remark } from "../core/api";
import { make, onClick } from "../dom";
import type { Editor } from "../editor/editor";
import { inform } from "../notices";
import { sourceOf } from "../project/project";
import { remarkList, showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

const lastLine = 32767;

function numberingForm() {
  const form = make("form", { className: "fields" });
  const field = (label: string, value: number, min = "0") => {
    const input = make("input", { type: "number", required: true, min, max: String(lastLine), value: String(value) });
    form.append(make("label", {}, label, input));
    return () => input.valueAsNumber;
  };
  const [start, step] = [field("Start at", 10), field("In steps of", 10, "1")];
  const [first, last] = [field("From old line", 0), field("To old line", lastLine)];
  return { form, numbering: () => ({ start: start(), step: step(), first: first(), last: last() }) };
}

function warnOfTargets(editor: Editor, computed: Remark[], renumbered: string): void {
  const warning = "These targets are worked out as the program runs. You would have to change them yourself.";
  showDialog("Renumber", [make("p", {}, warning), remarkList(computed, editor.text)], {
    label: "Renumber anyway",
    run: () => editor.replace(renumbered),
  });
}

function askAndRenumber({ core, editor, project }: Workspace): void {
  const { form, numbering } = numberingForm();
  const complaint = make("p", { className: "complaint", role: "alert" });
  const renumber = (): boolean => {
    if (!form.reportValidity()) return false;
    const result = core.renumber({ ...sourceOf(project), program: editor.text, ...numbering() });
    if ("failure" in result) {
      complaint.textContent = result.failure;
      return false;
    }
    const { text, computed, warnings } = result;
    if (warnings[0]) inform(warnings[0].message);
    if (computed.length > 0) warnOfTargets(editor, computed, text);
    else editor.replace(text);
    return computed.length === 0;
  };
  showDialog("Renumber", [form, complaint], { label: "Renumber", run: renumber }, "small");
}

export function setUpRenumbering(workspace: Workspace): void {
  onClick("renumber", () => askAndRenumber(workspace));
}
