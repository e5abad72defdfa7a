// The controls that are held with a finger, a mouse or a key: console keys, fire, the touch joystick and paddles.
import type { Button } from "../core/api";
import type { Atari } from "./atari";

// A share of the joystick's radius, and the sine of the angle at which a diagonal begins.
const deadZone = 0.25;
const diagonal = Math.sin(Math.PI / 7);

const onRelease = (target: HTMLElement, action: () => void) => {
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) target.addEventListener(type, action);
};

export function attachButton(atari: Atari, target: HTMLElement, button: Button): void {
  const hold = (down: boolean) => {
    if (target.classList.contains("held") === down) return;
    target.classList.toggle("held", down);
    atari.input.hold({ button, down });
  };
  target.addEventListener("pointerdown", (event) => {
    target.setPointerCapture(event.pointerId);
    hold(true);
  });
  onRelease(target, () => hold(false));
  // A click with no pointer comes from the keyboard or a screen reader.
  target.addEventListener("click", (event) => {
    if (event.detail !== 0) return;
    hold(true);
    hold(false);
  });
}

export function attachJoystick(atari: Atari, base: HTMLElement): void {
  const held = { up: false, down: false, left: false, right: false };
  const push = (x: number, y: number) => {
    const reach = Math.hypot(x, y);
    const least = reach < deadZone ? Infinity : reach * diagonal;
    const now = { up: -y > least, down: y > least, left: -x > least, right: x > least };
    for (const button of ["up", "down", "left", "right"] as const) {
      if (now[button] !== held[button]) atari.input.hold({ button, down: now[button] });
    }
    Object.assign(held, now);
    base.style.setProperty("--x", String(x / Math.max(1, reach)));
    base.style.setProperty("--y", String(y / Math.max(1, reach)));
  };
  const follow = (event: PointerEvent) => {
    const { left, top, width, height } = base.getBoundingClientRect();
    push(((event.clientX - left) / width) * 2 - 1, ((event.clientY - top) / height) * 2 - 1);
  };
  base.addEventListener("pointerdown", (event) => {
    base.setPointerCapture(event.pointerId);
    follow(event);
  });
  base.addEventListener("pointermove", (event) => {
    if (base.hasPointerCapture(event.pointerId)) follow(event);
  });
  onRelease(base, () => push(0, 0));
}

// A long press keeps its menu, which is how a phone pastes.
const hasFinger = (event: MouseEvent) => event instanceof PointerEvent && event.pointerType === "touch";

export function attachPaddles(atari: Atari, screen: HTMLElement): void {
  const point = (event: PointerEvent) => {
    const { left, top, width, height } = screen.getBoundingClientRect();
    const [x, y] = [(event.clientX - left) / width, (event.clientY - top) / height];
    atari.core.point({ x, y, left: (event.buttons & 1) !== 0, right: (event.buttons & 2) !== 0 });
  };
  for (const type of ["pointermove", "pointerdown", "pointerup"] as const) screen.addEventListener(type, point);
  screen.addEventListener("contextmenu", (event) => {
    if (!hasFinger(event)) event.preventDefault();
  });
}
