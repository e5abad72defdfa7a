// Renumbers the program, after naming the targets that it cannot follow.
import { make, onClick } from "../dom";
import { inform } from "../notices";
import { sourceOf } from "../project/project";
import { remarkList, showDialog } from "./dialogs";
import type { Workspace } from "./workspace";

const lastLine = 32767;

function askAndRenumber({ core, editor, project }: Workspace): void {
  const field = (value: number, min = "0") =>
    make("input", { type: "number", required: true, min, max: String(lastLine), value: String(value) });
  const [start, step, first, last] = [field(10), field(10, "1"), field(0), field(lastLine)];
  const labelled = (label: string, input: HTMLElement) => make("label", {}, label, input);
  const form = make("form", { className: "fields" }, labelled("Start at", start), labelled("In steps of", step));
  form.append(labelled("From old line", first), labelled("To old line", last));
  const complaint = make("p", { className: "complaint", role: "alert" });

  const renumber = () => {
    if (!form.reportValidity()) return false;
    const numbers = {
      start: start.valueAsNumber,
      step: step.valueAsNumber,
      first: first.valueAsNumber,
      last: last.valueAsNumber,
    };
    const result = core.renumber({ ...sourceOf(project), program: editor.text, ...numbers });
    if ("failure" in result) {
      complaint.textContent = result.failure;
      return false;
    }
    const { text, computed, warnings } = result;
    if (warnings[0]) inform(warnings[0].message);
    if (computed.length === 0) {
      editor.replace(text);
      return;
    }
    const warning = make(
      "p",
      {},
      "These targets are worked out as the program runs. You would have to change them yourself.",
    );
    showDialog("Renumber", [warning, remarkList(computed, editor.text)], {
      label: "Renumber anyway",
      run: () => editor.replace(text),
    });
    return false;
  };
  showDialog("Renumber", [form, complaint], { label: "Renumber", run: renumber }, "small");
}

export function setUpRenumbering(workspace: Workspace): void {
  onClick("renumber", () => askAndRenumber(workspace));
}
