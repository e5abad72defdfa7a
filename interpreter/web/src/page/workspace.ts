// The project that is open, with its editor and its Atari. Every change to it goes through here, and is kept at once.
import { Console } from "../atari/console";
import type { Api, Checked, Disk, Progress, Settings } from "../core/api";
import { byId, element } from "../dom";
import { Editor } from "../editor/editor";
import { showFault } from "../editor/marks";
import { complain, inform } from "../notices";
import { type Project, isInUse, newProject, sourceOf, startOf, stemOf, writtenDisks } from "../project/project";
import { Draft } from "../project/store";
import { Signal } from "../signal";

// In milliseconds.
const pauseInTyping = 300;
const timeBetweenDiskCopies = 200;

export class Workspace {
  readonly editor: Editor;
  readonly console: Console;
  readonly opened = new Signal();
  readonly changed = new Signal<Partial<Project>>();
  readonly checked = new Signal<Checked>();
  profiles = false;
  private draft = new Draft(newProject("untitled", ""));
  private typing?: ReturnType<typeof setTimeout>;
  private diskCopy?: ReturnType<typeof setTimeout>;

  constructor(readonly core: Api) {
    this.editor = new Editor(core, element("editor"));
    this.console = new Console(core);
    this.editor.edited.listen(() => this.takeEdit());
    this.console.adjusted.listen((change) => this.adjust(change));
    this.console.atari.advanced.listen((progress) => this.follow(progress));
    addEventListener("pagehide", ({ persisted }) => (persisted ? this.copyDisks() : this.closeFiles()));
    document.addEventListener("visibilitychange", () => this.copyDisks());
    addEventListener("beforeunload", (event) => {
      this.copyDisks();
      if (this.draft.isAtRisk && this.draft.isChanged) event.preventDefault();
    });
  }

  /** With all that the Atari has written so far. */
  get project(): Project {
    this.copyDisks();
    return this.draft.project;
  }

  get id(): string {
    return this.draft.id;
  }

  /** The project that was open stays in the storage. If it could not be kept there, the user has the last word. */
  open(next: Draft | Project, { discarding = false } = {}): boolean {
    this.closeFiles();
    const question = `"${this.draft.project.name}" could not be kept in this browser. Leave it, and lose your changes?`;
    if (!discarding && this.draft.isAtRisk && this.draft.isChanged && !confirm(question)) return false;
    this.draft = next instanceof Draft ? next : new Draft(next);
    if (next instanceof Draft) this.draft.touch();
    else this.keep();
    this.draft.makeCurrent();
    this.editor.open(this.project.text);
    this.announce(this.project);
    this.opened.emit();
    this.check();
    this.restart();
    return true;
  }

  update(change: Partial<Project>, { isWork = true } = {}): void {
    this.draft.project = { ...this.draft.project, ...change };
    this.draft.isChanged ||= isWork;
    this.keep();
    this.announce(change);
  }

  /** A set-up is fixed when the machine is switched on, so a change of one starts it again. */
  changeSetUp(change: Partial<Settings>): void {
    this.update({ settings: { ...this.project.settings, ...change } });
    this.check();
    this.restart();
  }

  disk(drive: number): Disk {
    return this.project.disks.find((disk) => disk.drive === drive) ?? { drive, files: [] };
  }

  /** The machine starts again with the changed disk. */
  changeDisk(drive: number, change: (disk: Disk) => Partial<Disk>): void {
    this.closeFiles();
    const disk = { ...this.disk(drive), ...change(this.disk(drive)) };
    const disks = [...this.project.disks.filter((each) => each.drive !== drive), disk];
    this.update({ disks: disks.filter(isInUse) });
    this.restart();
  }

  run({ paused = false } = {}): void {
    if (this.typing) this.check();
    this.closeFiles();
    const { breakpoints } = this.editor;
    const request = { ...startOf(this.project), breakpoints, paused, profile: this.profiles };
    this.editor.show(showFault.of(undefined));
    this.console.atari.start(request);
  }

  /** Runs the program, or if it cannot be loaded, leaves no other program's machine running with its disks. */
  restart(): void {
    try {
      this.run();
    } catch (failure) {
      const request = { ...startOf(this.project), program: "" };
      try {
        this.console.atari.start(request);
      } catch {
        this.console.atari.start({ ...request, disks: [] });
      }
      // The list of problems says why a text is no program.
      if (this.core.check(sourceOf(this.project)).problems.length === 0) complain(failure);
    }
  }

  private adjust(change: Partial<Settings>): void {
    this.update({ settings: { ...this.project.settings, ...change } }, { isWork: false });
    this.console.atari.input.adjust(this.project.settings);
  }

  private announce(change: Partial<Project>): void {
    this.console.name = stemOf(this.draft.project.name);
    if (change.settings) this.console.showSettings(change.settings);
    this.changed.emit(change);
  }

  private keep(): void {
    const wasAtRisk = this.draft.isAtRisk;
    const outcome = this.draft.keep();
    this.draft.makeCurrent();
    element("storage-warning").hidden = outcome !== "failed";
    if (outcome === "copied") {
      inform(`Another tab has changed this program. Both are kept: this one is now "${this.draft.project.name}".`);
      this.announce({ name: this.draft.project.name });
    } else if (wasAtRisk && outcome === "kept") {
      inform("Your work is being kept in this browser again.");
    }
  }

  private takeEdit(): void {
    this.update({ text: this.editor.text, file: undefined });
    clearTimeout(this.typing);
    this.typing = setTimeout(() => {
      // A line that is half typed leaves the last picture standing.
      const isSound = this.check().problems.every(({ stopsRun }) => !stopsRun);
      if (isSound && byId("run-as-typed", HTMLInputElement).checked) this.restart();
    }, pauseInTyping);
  }

  private check(): Checked {
    clearTimeout(this.typing);
    this.typing = undefined;
    const checked = this.core.check(sourceOf(this.project));
    this.editor.showChecked(checked);
    this.checked.emit(checked);
    return checked;
  }

  private follow({ fault, warning, diskChanged }: Progress): void {
    if (warning) inform(warning);
    if (diskChanged) this.diskCopy ??= setTimeout(() => this.copyDisks(), timeBetweenDiskCopies);
    if (!fault) return;
    const details = fault.details.replace(/^ +/gm, "").trim();
    if (fault.line === 0) inform(`${fault.summary}\n${details}`.trim());
    this.editor.show(showFault.of({ ...fault, details }));
    if (!this.editor.hasFocus) this.editor.reveal(fault.line);
  }

  // For a machine that is about to be switched off.
  private closeFiles(): void {
    this.copyDisks(this.core.closeFiles());
  }

  private copyDisks(haveChanged = false): void {
    if (!this.diskCopy && !haveChanged) return;
    clearTimeout(this.diskCopy);
    this.diskCopy = undefined;
    this.update({ disks: writtenDisks(this.core, this.draft.project) });
  }
}
