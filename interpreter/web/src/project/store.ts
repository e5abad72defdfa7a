// Keeps projects in the browser's local storage, which is written at once and so outlives a tab that is closed in
// mid-word. A project's disks have an entry of their own, since they are large and change seldom.
import { type Project, readDisks, readProject, toJson } from "./project";

const entryPrefix = "atari-basic/v1/project/";
const disksPrefix = "atari-basic/v1/disks/";
const currentKey = "atari-basic/v1/current";

// What was opened and never changed can be had again, and is kept only so that a reload finds it.
const mostUnchanged = 4;

interface Header {
  /** New at each write, so that a tab can tell when another has written. */
  revision: string;
  time: number;
  isChanged: boolean;
}

export interface Entry extends Header {
  id: string;
  project: Project;
}

const unique = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** What cannot be read is as if it were not there. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The entry without its disks. */
function readEntry(id: string): Entry | undefined {
  return attempt(() => {
    const [header = "", json = ""] = localStorage.getItem(entryPrefix + id)?.split("\n") ?? [];
    return { ...(JSON.parse(header) as Header), id, project: readProject(JSON.parse(json)) };
  });
}

/** The newest first, without their disks. */
export function listEntries(): Entry[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = keys.filter((key) => key.startsWith(entryPrefix)).map((key) => key.slice(entryPrefix.length));
  return ids.flatMap((id) => readEntry(id) ?? []).sort((a, b) => b.time - a.time);
}

export function removeEntry(id: string): void {
  attempt(() => {
    localStorage.removeItem(entryPrefix + id);
    localStorage.removeItem(disksPrefix + id);
  });
}

/** A project, and its place in the storage. */
export class Draft {
  /** The last attempt to keep it failed. */
  isAtRisk = false;
  private keptDisks?: Project["disks"];

  constructor(
    public project: Project,
    public isChanged = false,
    public id = unique(),
    private revision = "",
  ) {}

  static read(id: string): Draft | undefined {
    const entry = readEntry(id);
    if (!entry) return undefined;
    const disks = attempt(() => readDisks(JSON.parse(localStorage.getItem(disksPrefix + id) ?? "[]"))) ?? [];
    const draft = new Draft({ ...entry.project, disks }, entry.isChanged, id, entry.revision);
    draft.keptDisks = disks;
    return draft;
  }

  /** What this tab had before a reload, or else what any tab had last. */
  static latest(): Draft | undefined {
    return (
      Draft.read(attempt(() => sessionStorage.getItem(currentKey)) ?? "") ?? Draft.read(listEntries()[0]?.id ?? "")
    );
  }

  makeCurrent(): void {
    attempt(() => sessionStorage.setItem(currentKey, this.id));
  }

  /** If another tab has written the entry since this one saw it, this one's work goes on as a copy. */
  keep(): "kept" | "copied" | "failed" {
    const stored = readEntry(this.id);
    const clashes = stored !== undefined && stored.revision !== this.revision;
    if (clashes) {
      this.id = unique();
      if (stored.isChanged) this.project = { ...this.project, name: `${this.project.name} (copy)` };
    }
    if (clashes || !stored) {
      this.keptDisks = undefined;
      this.dropUnchanged(mostUnchanged);
    }
    this.isAtRisk = !this.write();
    if (this.isAtRisk) {
      this.dropUnchanged(0);
      this.isAtRisk = !this.write();
    }
    if (this.isAtRisk) return "failed";
    return clashes && stored.isChanged ? "copied" : "kept";
  }

  /** Moves the entry to the top of the list, without a change that other tabs would have to make way for. */
  touch(): void {
    if (readEntry(this.id)?.revision === this.revision) this.write(this.revision);
  }

  // The text goes first: it matters most, and is the likelier to fit.
  private write(revision = unique()): boolean {
    const { disks, ...rest } = this.project;
    const header: Header = { revision, time: Date.now(), isChanged: this.isChanged };
    const written = attempt(() => {
      localStorage.setItem(entryPrefix + this.id, `${JSON.stringify(header)}\n${toJson(rest)}`);
      this.revision = revision;
      if (disks !== this.keptDisks) localStorage.setItem(disksPrefix + this.id, toJson(disks));
      this.keptDisks = disks;
      return true;
    });
    return written ?? false;
  }

  private dropUnchanged(spared: number): void {
    const unchanged = listEntries().filter((entry) => !entry.isChanged && entry.id !== this.id);
    for (const entry of unchanged.slice(spared)) removeEntry(entry.id);
  }
}
