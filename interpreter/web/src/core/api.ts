// The functions of the WebAssembly module, which are written in ../../bridge. Each takes and returns one value.

export type Bytes = Uint8Array<ArrayBuffer>;
export type DialectName = "atari" | "turbo";
export type Form = "tokenized" | "atascii" | "utf8" | "short";

export interface Settings {
  dialect: "auto" | DialectName;
  speed: "auto" | "atari" | "max";
  artifacts: "gtia" | "ctia" | "off";
  tv: "ntsc" | "pal";
  dos: "auto" | "on" | "off";
  memory: "64" | "128";
  /** RANDOM's seed in decimal, or empty for a new one at each run. */
  seed: string;
}

export interface NamedBytes {
  name: string;
  bytes: Bytes;
}

/** What is in a drive: the files that have been put or written there, over an image that never changes. */
export interface Disk {
  drive: number;
  image?: NamedBytes;
  /** The file on it that the program came from. D: stands for its folder, and a tape is wound past it. */
  program?: string;
  files: (NamedBytes & { locked?: boolean })[];
}

/** A program: the editor's text, or a file in any form. */
export interface Source {
  program: string | Bytes;
  dialect: Settings["dialect"];
}

/** `line` is a line of the text, from 1, or 0 for the whole. */
export interface Remark {
  line: number;
  message: string;
}

export interface Problem extends Remark {
  /** From 1, in code points, or 0 for the whole line. */
  column: number;
  severity: "error" | "warning";
  suggestion: string;
  /** The Atari would refuse the line, or the text is no program. */
  stopsRun: boolean;
}

export interface Checked {
  dialect: DialectName;
  problems: Problem[];
  /** The listings of an article that has several. */
  listings: { number: number; title: string; lines: number }[];
}

export interface Keyword {
  word: string;
  usage: string;
  help: string;
  isStatement: boolean;
}

/** A part of a line, in code points. `word` is a keyword's full spelling. */
export interface Span {
  from: number;
  to: number;
  kind: "line" | "statement" | "word" | "string" | "number" | "name" | "remark" | "inverse" | "escape";
  word: string;
}

export interface Character {
  /** How it is written in a listing. */
  text: string;
  lookAlike: string;
  /** Eight rows of eight pixels, before any inverse video. */
  glyph: Bytes;
}

export interface Picture {
  width: number;
  height: number;
  /** RGBA. From `advance` it is the module's own memory, and good only until the next call. */
  pixels: Bytes;
  /** The rows that have changed. */
  top: number;
  bottom: number;
}

export interface Fault {
  /** The line of the text, or 0. */
  line: number;
  summary: string;
  details: string;
}

export interface Progress {
  state: "running" | "waiting" | "idle" | "ready" | "paused" | "off";
  /** Nothing can change until somebody does something. */
  isAtRest: boolean;
  isFlatOut: boolean;
  picture?: Picture;
  /** 16-bit samples, as bytes. */
  sound?: Bytes;
  fault?: Fault;
  /** What a disk has to say, or a hint about a line that has been typed. */
  warning?: string;
  diskChanged: boolean;
  /** Lines have been entered that are in no file. */
  programChanged: boolean;
}

export interface Start extends Source {
  name: string;
  settings: Settings;
  disks: Disk[];
  seed: number;
  /** Run under the debugger, with breakpoints at these lines of the text. */
  breakpoints?: number[];
  /** Pause before the first statement. */
  paused?: boolean;
  profile?: boolean;
}

export interface KeyPress {
  /** Tells one physical key from another. */
  id: number;
  /** As KeyboardEvent.key names it. */
  key: string;
  /** The character that the key has with no modifier, if it is known. */
  legend: string;
  shift: boolean;
  control: boolean;
  alt: boolean;
  repeat: boolean;
}

export type Shortcut =
  "help" | "pace" | "artifacts" | "fullscreen" | "screenshot" | "copy" | "paste" | "recover" | "pasteHint";
export type Button = "up" | "down" | "left" | "right" | "fire" | "start" | "select" | "option";
export type Pad = Record<Button, boolean>;

export interface Inspection {
  line: number;
  statement: string;
  variables: { name: string; value: string }[];
  calls: Remark[];
}

/** What a line of the text has cost the Atari. */
export interface Cost {
  line: number;
  count: number;
  share: number;
}

export interface Failed {
  failure: string;
}

export type Opened =
  { kind: "program"; text: string; isText: boolean; warnings: Remark[] } | { kind: "disk"; main?: string };

export interface Directory {
  files: { name: string; size: number; kind: string; damage: string; isProgram: boolean; isWritten: boolean }[];
}

export interface Api {
  limits(): { fileSize: number; sampleRate: number };
  keywords(request: { dialect: DialectName }): Keyword[];
  characters(): Character[];
  highlight(request: { line: string; dialect: DialectName }): Span[];

  identify(request: NamedBytes): { kind: string; opens: boolean };
  open(request: NamedBytes): Opened | Failed;
  check(request: Source): Checked;
  excerpt(request: Source & { listing: number }): { text: string } | Failed;
  repair(request: Source): { text: string; changes: Remark[]; declined: Remark[] } | Failed;
  convert(request: Source & { form: Form }): { bytes: Bytes; warnings: Remark[]; summary: string } | Failed;
  renumber(
    request: Source & { start: number; step: number; first: number; last: number },
  ): { text: string; computed: Remark[]; warnings: Remark[] } | Failed;

  directory(request: Disk): Directory | Failed;
  readFile(request: { disk: Disk; name: string }): { bytes: Bytes; damage: string } | Failed;
  /** The disk's files after more have been put on it. */
  addFiles(request: { disk: Disk; files: NamedBytes[] }): { files: Disk["files"]; refused: string[] } | Failed;

  /** A program's picture, from a machine of its own. */
  still(request: Start): Picture | Failed;

  /** Switches a new machine on. All that follows is about that machine. */
  start(request: Start): object | Failed;
  /** `now` is in milliseconds, and `backlog` counts the samples that have not been played. */
  advance(request: { now: number; budget: number; backlog: number }): Progress;
  adjust(request: Settings): void;
  keyDown(request: KeyPress): { shortcut?: Shortcut };
  keyUp(request: { id: number }): void;
  type(request: { text: string }): void;
  typeCharacter(request: { code: number }): void;
  releaseAll(): void;
  hold(request: { button: Button; down: boolean }): void;
  pads(request: Pad[]): void;
  point(request: { x: number; y: number; left: boolean; right: boolean }): void;
  paste(request: { text: string }): { warning: string } | Failed;
  screenText(): string;
  listing(): string;
  printed(): string;
  /** Saves what the program has written to files that are still open, and says whether a disk has changed. */
  closeFiles(): boolean;
  writtenFiles(request: { drive: number }): Disk["files"] | undefined;

  setBreakpoints(request: number[]): void;
  debug(request: { command: "pause" | "continue" | "step" | "next" | "finish" }): void;
  inspect(): Inspection;
  profile(): Cost[];
}

/** The value, or else an error with the module's sentence for the user. */
export function orThrow<T extends object>(result: T | Failed): T {
  if ("failure" in result) throw new Error(result.failure);
  return result;
}
