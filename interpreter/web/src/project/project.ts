// A program with its settings and disks, and the JSON that stands for it in a link, in a player and in the browser's
// storage. That JSON is a stored format: members may be added, with defaults, but none may change its meaning.
import type { Api, Bytes, Disk, NamedBytes, Settings, Source, Start } from "../core/api";

export interface Project {
  name: string;
  text: string;
  /** The file that the text was listed from. It is what runs until the text is edited, since a listing may lose bytes. */
  file?: Bytes;
  settings: Settings;
  disks: Disk[];
}

/** The first of each is its default. */
const choices = {
  dialect: ["auto", "atari", "turbo"],
  speed: ["auto", "atari", "max"],
  artifacts: ["gtia", "ctia", "off"],
  tv: ["ntsc", "pal"],
  dos: ["auto", "on", "off"],
  memory: ["64", "128"],
} as const;

export const lastDrive = 8;
const longestName = 100;

export function newProject(name: string, text: string, more: Partial<Project> = {}): Project {
  return { name, text, settings: readSettings({}), disks: [], ...more };
}

export function sourceOf(project: Project): Source {
  return { program: project.file ?? project.text, dialect: project.settings.dialect };
}

export function startOf(project: Project): Omit<Start, "seed"> {
  return { ...sourceOf(project), name: project.name, settings: project.settings, disks: project.disks };
}

export const isInUse = ({ image, files }: Disk) => image !== undefined || files.length > 0;

/** The project's disks as the running machine has them. */
export function writtenDisks(core: Api, { disks }: Project): Disk[] {
  const all = disks.some(({ drive }) => drive === 1) ? disks : [{ drive: 1, files: [] }, ...disks];
  return all.map((disk) => ({ ...disk, files: core.writtenFiles(disk) ?? disk.files }));
}

/** The name with no folder or extension, fit to be the start of a file's. */
export function stemOf(name: string): string {
  const stem = name.replace(/^.*[/\\>]|\.\w{1,4}$/g, "").replace(/[^\p{L}\p{N} ._()-]/gu, "_");
  return stem.slice(0, longestName) || "untitled";
}

// A function takes only so many arguments.
const bytesAtOnce = 8192;

export function toBase64(bytes: Uint8Array): string {
  let text = "";
  for (let at = 0; at < bytes.length; at += bytesAtOnce)
    text += String.fromCharCode(...bytes.subarray(at, at + bytesAtOnce));
  return btoa(text);
}

export function fromBase64(base64: string): Bytes {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function toJson(value: Partial<Project> | Disk[]): string {
  return JSON.stringify(value, (_, member: unknown) => (member instanceof Uint8Array ? toBase64(member) : member));
}

// What follows trusts nothing. Whatever is missing or of the wrong type gets its default.
const members = (value: unknown) => (value instanceof Object ? value : {}) as Record<string, unknown>;
const items = (value: unknown) => (Array.isArray(value) ? (value as unknown[]) : []);
const text = (value: unknown) => (typeof value === "string" ? value : "");

export function readSettings(value: unknown): Settings {
  const given = members(value);
  const chosen = Object.entries(choices).map(([name, all]) => [name, all.find((one) => one === given[name]) ?? all[0]]);
  const seed = /^\d{1,10}$/.test(text(given.seed)) && Number(given.seed) < 2 ** 32 ? given.seed : "";
  return { ...Object.fromEntries(chosen), seed } as Settings;
}

function readNamedBytes(value: unknown): NamedBytes {
  const { name, bytes } = members(value);
  return { name: text(name).slice(0, longestName), bytes: fromBase64(text(bytes)) };
}

export function readDisks(value: unknown): Disk[] {
  const disks = new Map<number, Disk>();
  for (const { drive, image, program, files } of items(value).map(members)) {
    if (typeof drive !== "number" || !Number.isInteger(drive) || drive < 1 || drive > lastDrive) continue;
    disks.set(drive, {
      drive,
      image: image ? readNamedBytes(image) : undefined,
      program: text(program) || undefined,
      files: items(files).map((file) => ({ ...readNamedBytes(file), locked: members(file).locked === true })),
    });
  }
  return [...disks.values()];
}

export function readProject(value: unknown): Project {
  const given = members(value);
  return {
    name: text(given.name).slice(0, longestName) || "untitled",
    text: text(given.text),
    file: given.file ? fromBase64(text(given.file)) : undefined,
    settings: readSettings(given.settings),
    disks: readDisks(given.disks),
  };
}
