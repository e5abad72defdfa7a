// The screen with the controls around it, as console.html lays them out. The page and the player both have one.
import type { Api, Button, Progress, Settings, Shortcut } from "../core/api";
import { byId, download, element, hasTouchScreen, onClick, setText, takeNoFocus } from "../dom";
import { inform, remark } from "../notices";
import { Signal } from "../signal";
import { Atari } from "./atari";
import { attachButton, attachJoystick, attachPaddles } from "./buttons";
import { Keyboard } from "./keyboard";

// The settings that can change while the machine runs.
const adjustables = ["speed", "artifacts"] as const;
type Adjustable = (typeof adjustables)[number];

const states: Record<Progress["state"], string> = {
  running: "Running in Atari time",
  waiting: "Waiting for a key",
  idle: "Showing its picture",
  ready: "Ready",
  paused: "Paused",
  off: "Switched off",
};

// A screen reader is told of a running program's screen this often, in milliseconds.
const timeBetweenReadings = 1000;

export class Console {
  readonly atari: Atari;
  /** The user has chosen another pace or other artifact colors. */
  readonly adjusted = new Signal<Partial<Settings>>();
  readonly askedToRecover = new Signal();
  /** What a saved picture is called. */
  name = "atari-basic";
  private readonly field = byId("keys", HTMLTextAreaElement);
  private readonly keyboard: Keyboard;
  private readAt = 0;

  constructor(core: Api) {
    this.atari = new Atari(core, byId("picture", HTMLCanvasElement));
    this.keyboard = new Keyboard(this.atari, this.field, (shortcut) => void this.obey(shortcut));
    this.atari.advanced.listen((progress) => this.show(progress));
    this.attachControls();
    this.attachSound();
    for (const name of adjustables) {
      this.select(name).addEventListener("change", () => this.adjusted.emit({ [name]: this.select(name).value }));
    }
    onClick("full-screen", () => this.toggleFullScreen());
    onClick("show-keys", () => this.obey("help"));
    onClick("phone-keyboard", () => this.openPhoneKeyboard());
    this.field.addEventListener("blur", () => (this.field.inputMode = "none"));
  }

  get hasFocus(): boolean {
    return document.activeElement === this.field;
  }

  focus(): void {
    this.field.focus({ preventScroll: true });
  }

  showSettings(settings: Settings): void {
    for (const name of adjustables) this.select(name).value = settings[name];
    this.select("artifacts").disabled = settings.tv === "pal";
  }

  savePicture(): void {
    this.atari.canvas.toBlob((png) => {
      if (png) download(`${this.name}.png`, png);
    });
  }

  private select(name: Adjustable): HTMLSelectElement {
    return byId(name, HTMLSelectElement);
  }

  private attachControls(): void {
    for (const target of document.querySelectorAll<HTMLElement>("[data-hold], [data-key], #joystick")) {
      takeNoFocus(target);
      const { hold, key } = target.dataset;
      if (hold) attachButton(this.atari, target, hold as Button);
      if (key) target.addEventListener("click", () => this.keyboard.tap(key));
    }
    attachJoystick(this.atari, element("joystick"));
    attachPaddles(this.atari, this.field);
  }

  private attachSound(): void {
    const { speaker } = this.atari;
    speaker.blocked.listen((blocked) => (element("sound-hint").hidden = !blocked));
    const show = () => (element("sound").ariaPressed = String(speaker.isOn));
    show();
    onClick("sound", () => {
      if (speaker.isAvailable) speaker.muted = !speaker.muted;
      else inform("The browser allows sound only on a page from https or localhost.");
      show();
    });
  }

  // A tap on the screen is often meant for a game, so the phone's keyboard comes only when it is asked for.
  private openPhoneKeyboard(): void {
    this.field.blur();
    this.field.inputMode = "text";
    this.field.focus();
  }

  private show({ state, isFlatOut, isAtRest, picture }: Progress): void {
    setText(element("state"), state === "running" && isFlatOut ? "Running flat out" : states[state]);
    const { dataset } = element("console");
    if (dataset.state !== state) dataset.state = state;
    if (!isAtRest && (!picture || performance.now() < this.readAt + timeBetweenReadings)) return;
    this.readAt = performance.now();
    setText(element("screen-text"), this.atari.core.screenText());
  }

  private async toggleFullScreen(): Promise<void> {
    const frame = element("console");
    // An iPhone, and a frame that is not allowed it, have no full screen. The console fills the window there.
    if (!document.fullscreenEnabled) frame.classList.toggle("filling");
    else if (document.fullscreenElement) await document.exitFullscreen();
    else await frame.requestFullscreen();
    if (!hasTouchScreen()) this.focus();
  }

  private next(name: Adjustable): void {
    const select = this.select(name);
    select.selectedIndex = (select.selectedIndex + 1) % select.length;
    this.adjusted.emit({ [name]: select.value });
  }

  private async obey(shortcut: Shortcut): Promise<void> {
    switch (shortcut) {
      case "help":
        byId("key-map", HTMLDialogElement).showModal();
        break;
      case "pace":
        this.next("speed");
        break;
      case "artifacts":
        this.next("artifacts");
        break;
      case "fullscreen":
        await this.toggleFullScreen();
        break;
      case "screenshot":
        this.savePicture();
        break;
      case "copy":
        await navigator.clipboard.writeText(this.atari.core.screenText());
        remark("Copied the screen's text.");
        break;
      case "paste":
        this.keyboard.pasteText(await navigator.clipboard.readText());
        break;
      case "pasteHint":
        remark("To paste at the Atari, press Ctrl+Shift+V.");
        break;
      case "recover":
        this.askedToRecover.emit();
    }
  }
}
