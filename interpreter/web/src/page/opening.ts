// Brings things in: files that are chosen, dropped or pasted, and links.
import { type Api, type Disk, type NamedBytes, orThrow } from "../core/api";
import { addressWithoutFragment, byId, counted, element, onClick } from "../dom";
import { complain, inform } from "../notices";
import { unpack } from "../project/archive";
import { projectIn } from "../project/link";
import { type Project, newProject, stemOf } from "../project/project";
import { choiceList, showDialog } from "./dialogs";
import { showPanel } from "./panels";
import type { Workspace } from "./workspace";

// The files that come with a program go on its D:, as long as they are no more than a program could want.
const mostBytesBeside = 1 << 20;

const folderOf = (file: NamedBytes) => file.name.replace(/[^/]*$/, "");

async function readFiles(core: Api, files: Iterable<File>): Promise<NamedBytes[]> {
  const limit = core.limits().fileSize;
  const read = async (file: File) => {
    if (file.size > limit) throw new Error(`${file.name}: the file is too large: the limit is ${limit >> 20} MB`);
    const content = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name}: it cannot be read. If it is a folder, bring the files in it, or a ZIP of it.`);
    });
    return { name: file.name, bytes: new Uint8Array(content) };
  };
  return Promise.all([...files].map(read));
}

/** Lets the user pick files. */
export function pickFiles(core: Api, take: (files: NamedBytes[]) => void): void {
  const input = byId("file-input", HTMLInputElement);
  input.value = "";
  input.onchange = () => void readFiles(core, input.files ?? []).then(take);
  input.click();
}

function projectOf(core: Api, file: NamedBytes, disks: Disk[]): Project {
  const opened = orThrow(core.open(file));
  if (opened.kind === "disk") {
    const disk = { drive: 1, image: file, files: [] };
    try {
      if (opened.main) return projectOnDisk(core, [disk], disk, opened.main);
    } catch (failure) {
      complain(failure);
    }
    return newProject(stemOf(file.name), "", { disks: [disk] });
  }
  if (opened.warnings[0]) inform(`${file.name}: ${opened.warnings[0].message}`);
  return newProject(stemOf(file.name), opened.text, { file: opened.isText ? undefined : file.bytes, disks });
}

/** A program on one of the disks, which all stay in their drives. */
export function projectOnDisk(core: Api, disks: Disk[], disk: Disk, name: string): Project {
  const { bytes, damage } = orThrow(core.readFile({ disk, name }));
  if (damage) inform(`${name}: ${damage}`);
  const prepared = disks.map((each) => ({ ...each, program: each.drive === disk.drive ? name : undefined }));
  return projectOf(core, { name, bytes }, prepared);
}

function openAmong(workspace: Workspace, file: NamedBytes, all: NamedBytes[]): void {
  const { core } = workspace;
  let room = mostBytesBeside;
  const beside = all.filter((each) => each !== file && folderOf(each) === folderOf(file));
  const fitting = beside.filter(({ bytes }) => bytes.length <= room && (room -= bytes.length) >= 0);
  const { files } = orThrow(core.addFiles({ disk: { drive: 1, files: [] }, files: fitting }));
  const project = projectOf(core, file, files.length > 0 ? [{ drive: 1, files }] : []);
  if (workspace.open(project) && project.disks.length > 0) showPanel("disks");
}

function openFiles(workspace: Workspace, given: NamedBytes[]): void {
  const all = given.flatMap(unpack);
  const usable = all.flatMap((file) => {
    // A single file opens whatever it is, so that it gets a message of its own.
    const { kind, opens } = all.length > 1 ? workspace.core.identify(file) : { kind: "", opens: true };
    return opens ? { label: file.name, detail: kind, choose: () => openAmong(workspace, file, all) } : [];
  });
  if (usable.length > 1) showDialog("Choose what to open", [choiceList(usable)]);
  else if (usable[0]) usable[0].choose();
  else if (given.length > 0)
    throw new Error(`There is no BASIC program or disk image among ${counted(all.length, "file")}.`);
}

/** Whether the address holds a link, which is then opened. */
export function openLink(workspace: Workspace): boolean {
  const project = projectIn(location.hash);
  if (!project) return false;
  if (project.file) {
    // The text that is shown must be that of the file which runs.
    const { text, file } = projectOf(workspace.core, { name: project.name, bytes: project.file }, []);
    Object.assign(project, { text, file });
  }
  const fragment = location.hash;
  if (workspace.open(project)) history.replaceState(null, "", fragment);
  return true;
}

function setUpDropping(take: (files: Iterable<File>) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    element("drop-target").hidden = false;
  });
  element("drop-target").addEventListener("dragleave", () => (element("drop-target").hidden = true));
  addEventListener("drop", (event) => {
    element("drop-target").hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    take(event.dataTransfer?.files ?? []);
  });
}

export function setUpOpening(workspace: Workspace): void {
  const { core } = workspace;
  const take = (files: Iterable<File>) => void readFiles(core, files).then((read) => openFiles(workspace, read));
  const takeText = (text: string) => take(text ? [new File([text], "pasted")] : []);
  onClick("open", () => pickFiles(core, (files) => openFiles(workspace, files)));
  onClick("new", () => workspace.open(newProject("untitled", "")) && workspace.editor.focus());

  setUpDropping(take);
  addEventListener("paste", ({ clipboardData, target, defaultPrevented }) => {
    const isField = target instanceof HTMLInputElement || defaultPrevented;
    if (clipboardData?.files.length && !clipboardData.types.includes("text/plain")) take(clipboardData.files);
    else if (!isField) takeText(clipboardData?.getData("text/plain") ?? "");
  });

  addEventListener("hashchange", () => openLink(workspace));
  // Once the program differs from the link, a reload must find the program.
  workspace.changed.listen(() => {
    if (location.hash) history.replaceState(null, "", addressWithoutFragment());
  });
}
