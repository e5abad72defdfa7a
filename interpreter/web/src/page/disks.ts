// The panel that shows what is in each drive, and takes files in and out.
import { type Directory, type Disk, orThrow } from "../core/api";
import { button, byId, counted, download, element, make, onClick } from "../dom";
import { complain, inform } from "../notices";
import { unpack } from "../project/archive";
import { lastDrive } from "../project/project";
import { pickFiles, projectOnDisk } from "./opening";
import type { Workspace } from "./workspace";

function rowFor(workspace: Workspace, disk: Disk, file: Directory["files"][number]): HTMLElement {
  const { core } = workspace;
  const { name } = file;
  const action = (label: string, run: () => unknown) =>
    button(label, run, { className: "plain", ariaLabel: `${label} ${name}` });
  const open = () => {
    const { disks, settings } = workspace.project;
    workspace.open({
      ...projectOnDisk(core, disks, workspace.disk(disk.drive), name),
      settings: { ...settings, dialect: "auto" },
    });
  };
  const save = () => download(name, orThrow(core.readFile({ disk, name })).bytes);
  const remove = () => {
    const { id } = workspace;
    const removed = workspace.disk(disk.drive).files.filter((each) => each.name === name);
    workspace.changeDisk(disk.drive, ({ files }) => ({ files: files.filter((each) => each.name !== name) }));
    const putBack = ({ files }: Disk) => {
      if (workspace.id !== id || files.some((each) => each.name === name))
        throw new Error("The disk has changed since.");
      return { files: [...files, ...removed] };
    };
    inform(`Removed ${name}.`, { label: "Undo", action: () => workspace.changeDisk(disk.drive, putBack) });
  };
  const actions = make("td", {}, file.isProgram ? action("Open", open) : "");
  actions.append(action("Download", save));
  if (file.isWritten) actions.append(action("Remove", remove));
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, name),
    make("td", {}, [file.kind, counted(file.size, "byte"), file.damage].filter(Boolean).join(", ")),
    actions,
  );
}

export function setUpDisks(workspace: Workspace): void {
  const { core } = workspace;
  const drives = byId("drive", HTMLSelectElement);
  for (let drive = 1; drive <= lastDrive; ++drive) drives.add(new Option(drive === 1 ? "D:" : `D${drive}:`));
  const chosen = () => workspace.disk(drives.selectedIndex + 1);
  const change = (how: (disk: Disk) => Partial<Disk>) => workspace.changeDisk(drives.selectedIndex + 1, how);

  const show = () => {
    const disk = chosen();
    const directory = core.directory(disk);
    const files = "failure" in directory ? [] : directory.files;
    element("files").replaceChildren(...files.map((file) => rowFor(workspace, disk, file)));
    element("no-files").hidden = files.length > 0;
    element("disk-name").textContent = "failure" in directory ? directory.failure : (disk.image?.name ?? "");
    element("eject").hidden = !disk.image;
    element("insert").hidden = Boolean(disk.image);
  };
  drives.addEventListener("change", show);
  workspace.changed.listen(({ disks }) => disks && show());

  onClick("add-files", () =>
    pickFiles(core, (added) => {
      change((disk) => {
        const { files, refused } = orThrow(core.addFiles({ disk, files: added }));
        if (refused.length > 0) complain(`Not added: ${refused.join("; ")}.`);
        return { files };
      });
    }),
  );
  onClick("insert", () =>
    pickFiles(core, (given) => {
      const [image] = given.flatMap(unpack);
      if (!image) return;
      if (orThrow(core.open(image)).kind !== "disk")
        throw new Error(`${image.name}: this is a program, not a disk image`);
      change(() => ({ image }));
    }),
  );
  onClick("eject", () => change(() => ({ image: undefined })));
}
