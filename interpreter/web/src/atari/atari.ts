// Keeps the live machine going from the browser's frames, and shows and plays what comes of it. The module decides
// how much Atari time a frame is worth, so the display's rate makes no difference.
import { type Api, type Picture, type Progress, type Start, orThrow } from "../core/api";
import { Signal } from "../signal";
import { readPads } from "./gamepads";
import { Speaker } from "./speaker";

// In milliseconds. The first slice is longer, so that most pictures appear whole.
const slice = 11;
const firstSlice = 40;

export function paint(canvas: HTMLCanvasElement, { width, height, pixels, top, bottom }: Picture): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length), width, height);
  canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0, 0, top, width, bottom - top);
}

function seedFor(settings: Start["settings"]): number {
  return settings.seed === "" ? Math.floor(Math.random() * 2 ** 32) : Number(settings.seed);
}

export class Atari {
  readonly started = new Signal();
  readonly advanced = new Signal<Progress>();
  readonly speaker: Speaker;
  /** Whether anybody has typed or pasted since it was switched on. */
  hasBeenTypedAt = false;
  private isAwake = false;
  private readonly tasks = new MessageChannel();

  constructor(
    readonly core: Api,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.speaker = new Speaker(core.limits().sampleRate);
    this.tasks.port1.onmessage = () => this.resume(performance.now());
  }

  start(request: Omit<Start, "seed">): void {
    orThrow(this.core.start({ ...request, seed: seedFor(request.settings) }));
    this.hasBeenTypedAt = false;
    this.started.emit();
    this.advance(performance.now(), firstSlice);
  }

  /** The module, for a call that may give a resting machine something to do. */
  get input(): Api {
    this.wake();
    return this.core;
  }

  // A hidden tab gets no frames, and a machine at rest asks for none. One that runs flat out does not wait for a
  // frame, but lets the page's other tasks go between its slices.
  private wake(isFlatOut = false): void {
    if (this.isAwake) return;
    this.isAwake = true;
    if (isFlatOut && !document.hidden) this.tasks.port2.postMessage(null);
    else requestAnimationFrame((now) => this.resume(now));
  }

  private resume(now: number): void {
    this.isAwake = false;
    this.advance(now, slice);
  }

  private advance(now: number, budget: number): void {
    this.core.pads(readPads());
    const progress = this.core.advance({ now, budget, backlog: this.speaker.backlog });
    if (progress.picture) paint(this.canvas, progress.picture);
    if (progress.sound) this.speaker.play(progress.sound);
    if (progress.isAtRest) this.speaker.rest();
    else this.wake(progress.isFlatOut);
    this.advanced.emit(progress);
  }
}
