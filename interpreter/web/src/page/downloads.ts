// Takes things away: the picture, the program in each form, the files on its disks, and the player.
import { zipSync } from "fflate";
import { type Bytes, type Form, orThrow } from "../core/api";
import { download, onClick } from "../dom";
import { inform, remark } from "../notices";
import { sourceOf, stemOf, toBase64, toJson } from "../project/project";
import type { Workspace } from "./workspace";

const mostWarnings = 3;
const endings: Record<Form, string> = { utf8: ".txt", atascii: ".lst", tokenized: ".bas", short: "-short.txt" };

function downloadProgram({ core, project }: Workspace, form: Form): void {
  // The editor's own text keeps its comments and its spelling.
  if (form === "utf8") {
    download(stemOf(project.name) + endings[form], project.text);
    return;
  }
  const { bytes, warnings, summary } = orThrow(core.convert({ ...sourceOf(project), form }));
  download(stemOf(project.name) + endings[form], bytes);
  if (summary) inform(summary);
  const messages = warnings.slice(0, mostWarnings).map(({ message }) => message);
  if (messages.length > 0) inform(messages.join("\n"));
}

function downloadFiles({ core, project }: Workspace): void {
  const entries = project.disks.flatMap((disk) => {
    const { files } = orThrow(core.directory(disk));
    return files.flatMap(({ name, isWritten }): [string, Bytes][] => {
      const path = (disk.drive === 1 ? "" : `D${disk.drive}/`) + name;
      return isWritten ? [[path, orThrow(core.readFile({ disk, name })).bytes]] : [];
    });
  });
  if (entries.length === 0) remark("Nothing has been written to D: yet.");
  else download(`${stemOf(project.name)}-files.zip`, zipSync(Object.fromEntries(entries)));
}

function downloadPrinted({ core, project }: Workspace): void {
  const text = core.printed();
  if (text) download(`${stemOf(project.name)}-printed.txt`, text);
  else remark("This run has printed nothing on P:.");
}

// `atari-basic convert` fills the same two blanks.
async function downloadPlayer({ project }: Workspace, interpreter: Bytes): Promise<void> {
  const response = await fetch("player.template");
  if (!response.ok) throw new Error("The player cannot be made: player.template is missing from the server.");
  const page = (await response.text())
    .replace("@PROJECT@", toBase64(new TextEncoder().encode(toJson(project))))
    .replace("@INTERPRETER@", toBase64(interpreter));
  download(`${stemOf(project.name)}.html`, page);
}

export function setUpDownloads(workspace: Workspace, interpreter: Bytes): void {
  onClick("download-picture", () => workspace.console.savePicture());
  for (const form of Object.keys(endings) as Form[])
    onClick(`download-${form}`, () => downloadProgram(workspace, form));
  onClick("download-files", () => downloadFiles(workspace));
  onClick("download-printed", () => downloadPrinted(workspace));
  onClick("download-player", () => downloadPlayer(workspace, interpreter));
}
