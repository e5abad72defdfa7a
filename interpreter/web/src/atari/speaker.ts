// Hands the machine's samples to an AudioWorklet. A browser allows sound only after a gesture, so it starts at the
// first one.
import type { Bytes } from "../core/api";
import { Signal } from "../signal";

/** The source of worklet.ts, which the build puts here. */
declare const WORKLET: string;

// An open device costs processor time even in silence.
const timeBeforeSleep = 2000;

export class Speaker {
  /** There is sound, and the browser does not allow it yet. */
  readonly blocked = new Signal<boolean>();
  muted = false;
  private context?: AudioContext;
  private node?: AudioWorkletNode;
  /** When the last sample will have been played, on the device's clock. */
  private playedAt = 0;
  private sleep?: ReturnType<typeof setTimeout>;

  constructor(private readonly sampleRate: number) {
    for (const gesture of ["keydown", "pointerup", "click"]) {
      addEventListener(gesture, () => void this.open(), { capture: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) void this.context?.suspend();
    });
  }

  /** Worklets need a secure page. */
  get isAvailable(): boolean {
    return "AudioWorkletNode" in window && isSecureContext;
  }

  get isOn(): boolean {
    return this.isAvailable && !this.muted;
  }

  get backlog(): number {
    if (this.context?.state !== "running") return 0;
    return Math.max(0, Math.round((this.playedAt - this.context.currentTime) * this.sampleRate));
  }

  play(sound: Bytes): void {
    if (!this.isOn) return;
    this.stayAwake();
    this.blocked.emit(!this.context);
    if (!this.context || !this.node) return;
    if (this.context.state !== "running") {
      void this.context.resume();
      return;
    }
    const samples = new Int16Array(sound.buffer);
    this.playedAt = Math.max(this.playedAt, this.context.currentTime) + samples.length / this.sampleRate;
    this.node.port.postMessage(samples, [samples.buffer]);
  }

  rest(): void {
    this.sleep ??= setTimeout(() => void this.context?.suspend(), timeBeforeSleep);
  }

  private stayAwake(): void {
    clearTimeout(this.sleep);
    this.sleep = undefined;
  }

  private async open(): Promise<void> {
    if (!this.isOn) return;
    this.stayAwake();
    this.rest();
    if (this.context) return this.context.resume();
    this.context = new AudioContext({ sampleRate: this.sampleRate });
    this.blocked.emit(false);
    // A page from file:// may load a worklet only from a data address.
    await this.context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(WORKLET)}`);
    this.node = new AudioWorkletNode(this.context, "atari", { numberOfInputs: 0 });
    this.node.connect(this.context.destination);
  }
}
