// The page: loads the interpreter, sets up each part, and opens a link, the last project or the first example.
import { movesKeys } from "./atari/keyboard";
import { loadCore } from "./core/core";
import { element, hasTouchScreen, onClick } from "./dom";
import { complain, reportFailures } from "./notices";
import { setUpCharacters } from "./page/characters";
import { setUpDebugging } from "./page/debugging";
import { setUpDisks } from "./page/disks";
import { setUpDownloads } from "./page/downloads";
import { example, setUpGallery } from "./page/gallery";
import { setUpLibrary } from "./page/library";
import { setUpMending } from "./page/mending";
import { setUpMenus } from "./page/menus";
import { openLink, setUpOpening } from "./page/opening";
import { setUpPanels } from "./page/panels";
import { setUpProblems } from "./page/problems";
import { setUpRenumbering } from "./page/renumbering";
import { setUpSettings } from "./page/settings";
import { setUpSharing } from "./page/sharing";
import { setUpTypedLines } from "./page/typed-lines";
import { Workspace } from "./page/workspace";
import { Draft } from "./project/store";

async function fetchInterpreter() {
  const response = await fetch("atari-basic.wasm").catch(() => undefined);
  if (!response?.ok) throw new Error("The interpreter could not be loaded. This page must come from a web server.");
  return new Uint8Array(await response.arrayBuffer());
}

function setUpKeys(workspace: Workspace): void {
  const { editor, console } = workspace;
  onClick("run", () => {
    workspace.run();
    console.focus();
    if (hasTouchScreen()) element("console").scrollIntoView({ block: "nearest" });
  });
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    if (movesKeys(event)) (console.hasFocus ? editor : console).focus();
    else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) workspace.run();
    else return;
    event.preventDefault();
  });
}

async function main(): Promise<void> {
  const interpreter = await fetchInterpreter();
  const workspace = new Workspace(await loadCore(interpreter));
  setUpMenus();
  setUpPanels();
  setUpKeys(workspace);
  setUpProblems(workspace);
  setUpCharacters(workspace);
  setUpMending(workspace);
  setUpRenumbering(workspace);
  setUpOpening(workspace);
  setUpDisks(workspace);
  setUpSettings(workspace);
  setUpDebugging(workspace);
  setUpGallery(workspace);
  setUpLibrary(workspace);
  setUpTypedLines(workspace);
  setUpDownloads(workspace, interpreter);
  setUpSharing(workspace);

  let isOpen = false;
  try {
    isOpen = openLink(workspace);
  } catch (failure) {
    complain(failure);
  }
  if (!isOpen) workspace.open(Draft.latest() ?? example("lake"));
}

reportFailures();
void main().finally(() => (document.body.ariaBusy = null));
