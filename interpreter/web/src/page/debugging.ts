// The panel that pauses and steps the program and shows its variables and calls, and the profile in the margin.
import type { Inspection, Progress } from "../core/api";
import { button, byId, element, make, onClick } from "../dom";
import { showCosts } from "../editor/margins";
import { showPause } from "../editor/marks";
import { showPanel } from "./panels";
import type { Workspace } from "./workspace";

// While a program runs, in milliseconds.
const timeBetweenLooks = 500;

type State = Progress["state"];

function showInspection({ editor }: Workspace, { statement, variables, calls }: Inspection, state: State): void {
  element("next-statement").textContent = state === "paused" ? statement : "";
  const rows = variables.map(({ name, value }) =>
    make("tr", {}, make("th", { scope: "row" }, name), make("td", {}, value)),
  );
  element("variables").replaceChildren(...rows);
  const callers = calls.map((call) => button(call.message, () => editor.goTo(call), { className: "plain" }));
  element("calls").replaceChildren(...callers.map((caller) => make("li", {}, caller)));
}

function markPause({ core, editor }: Workspace, state: State): void {
  const line = state === "paused" ? core.inspect().line : 0;
  editor.show(showPause.of(line));
  editor.reveal(line);
  if (state === "paused") showPanel("debug");
}

function showButtons(state: State): void {
  element("pause").textContent = state === "paused" ? "Continue" : "Pause";
  byId("pause", HTMLButtonElement).disabled = state === "ready" || state === "off";
  for (const id of ["next", "finish"]) byId(id, HTMLButtonElement).disabled = state !== "paused";
}

function setUpProfile(workspace: Workspace): void {
  const box = byId("profile", HTMLInputElement);
  box.addEventListener("change", () => {
    workspace.profiles = box.checked;
    if (box.checked) workspace.restart();
    else workspace.editor.show(showCosts.of([]));
  });
}

export function setUpDebugging(workspace: Workspace): void {
  const { core, editor } = workspace;
  const { atari } = workspace.console;
  let state: State = "ready";
  let lookedAt = 0;

  const look = () => {
    lookedAt = performance.now();
    if (workspace.profiles) editor.show(showCosts.of(core.profile()));
    if (!element("debug-panel").hidden) showInspection(workspace, core.inspect(), state);
  };

  atari.advanced.listen((progress) => {
    const isNews = progress.state !== state || progress.isAtRest;
    if (isNews && (progress.state === "paused" || state === "paused")) markPause(workspace, progress.state);
    state = progress.state;
    if (isNews) showButtons(state);
    if (isNews || performance.now() > lookedAt + timeBetweenLooks) look();
  });

  editor.breakpointsChanged.listen(() => core.setBreakpoints(editor.breakpoints));
  onClick("debug-tab", look);
  onClick("pause", () => atari.input.debug({ command: state === "paused" ? "continue" : "pause" }));
  onClick("step", () => (state === "ready" ? workspace.run({ paused: true }) : atari.input.debug({ command: "step" })));
  for (const command of ["next", "finish"] as const) onClick(command, () => atari.input.debug({ command }));
  setUpProfile(workspace);
}
