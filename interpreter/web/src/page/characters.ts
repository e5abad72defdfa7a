// The table from which graphics and inverse characters are put into the program, or typed at the Atari.
import { button, element, onClick, takeNoFocus } from "../dom";
import { firstInverse, glyphStyle } from "../editor/glyphs";
import type { Workspace } from "./workspace";

const endOfLine = 155;
const columns = () => getComputedStyle(element("characters")).gridTemplateColumns.split(" ").length;

// The table is one stop for Tab, and the arrows move within it.
function moveFocus(event: KeyboardEvent, cells: HTMLButtonElement[]): void {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns(), ArrowDown: columns() }[event.key];
  const from = cells.indexOf(event.target as HTMLButtonElement);
  const next = step ? cells[from + step] : undefined;
  if (!next) return;
  event.preventDefault();
  for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
  next.focus();
}

function fill({ core, editor, console }: Workspace): void {
  const cells = core.characters().map((character, code) => {
    const insert = () => {
      if (console.hasFocus) console.atari.input.typeCharacter({ code });
      else editor.insert(code === endOfLine ? "\n" : character.text);
    };
    const label = `${code}: ${code === endOfLine ? "end of line" : character.text}`;
    const className = code < firstInverse ? "glyph" : "glyph inverse";
    const cell = button("", insert, { className, title: label, ariaLabel: label, tabIndex: code === 0 ? 0 : -1 });
    cell.style.cssText = glyphStyle(character);
    return cell;
  });
  const table = element("characters");
  table.append(...cells);
  takeNoFocus(table);
  table.addEventListener("keydown", (event) => moveFocus(event, cells));
}

export function setUpCharacters(workspace: Workspace): void {
  takeNoFocus(element("show-characters"));
  onClick("show-characters", () => {
    const table = element("characters");
    if (table.childElementCount === 0) fill(workspace);
    table.hidden = !table.hidden;
    element("show-characters").ariaExpanded = String(!table.hidden);
  });
}
