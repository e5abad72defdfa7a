// The live Atari: its keys, controllers, sound and pace.
import { expect, showsStick, test } from "./user";

test("READY takes typed and pasted lines", async ({ user, page }) => {
  await user.follow("");
  await user.typeAtAtari('print "Hi";2+2\n');
  await expect(user.screen).toContainText("Hi4");
  await page.locator("#keys").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "10 A=5\n20 PRINT A*A*A\nRUN\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(user.screen).toContainText("125");
});

test("characters come from the layout, with AltGr and dead keys", async ({ user, page }) => {
  await user.follow("10 DIM A$(9):INPUT A$:PRINT LEN(A$);A$");
  const keys = page.locator("#keys");
  await keys.focus();
  for (const event of [
    { key: "z", code: "KeyY" },
    { key: "@", code: "KeyQ", ctrlKey: true, altKey: true },
    { key: "[", code: "Digit8", modifierAltGraph: true },
    { key: "x", code: "KeyX", metaKey: true },
    { key: "Dead", code: "Backquote" },
  ]) {
    await keys.evaluate(
      (field, init) => ["keydown", "keyup"].map((type) => field.dispatchEvent(new KeyboardEvent(type, init))),
      event,
    );
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "^", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.insertText("^");
  await page.keyboard.press("Enter");
  await expect(user.screen).toContainText("4Z@[^");
});

test("on a Mac, Option types what the layout says", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "userAgent", { value: "Macintosh" }));
  await user.follow("10 DIM A$(9):INPUT A$:PRINT ASC(A$);ASC(A$(2))");
  for (const event of [
    { key: "@", code: "KeyL", altKey: true },
    { key: "Dead", code: "KeyI", altKey: true },
  ]) {
    await page.locator("#keys").dispatchEvent("keydown", event);
    await page.locator("#keys").dispatchEvent("keyup", event);
  }
  await user.typeAtAtari("a\n");
  await expect(user.screen).toContainText("64193");
});

test("no key sticks when the focus is lost", async ({ user, page }) => {
  await user.follow(showsStick);
  await page.locator("#keys").focus();
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("F4");
  await expect(user.screen).toContainText("11/1/6");
  await user.editor.focus();
  await expect(user.screen).toContainText("15/1/7");
});

test("a game controller is the joystick", async ({ user, page }) => {
  await page.addInitScript(() => {
    const pad = { axes: [1, -1], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad];
  });
  await user.follow(showsStick);
  await expect(user.screen).toContainText("6/0/7");
});

for (const [kind, program, key, sign] of [
  ["BASIC", "10 A=A+1:GOTO 10", "Break", "STOPPED"],
  ["machine code", "10 POKE 1536,76:POKE 1537,0:POKE 1538,6:A=USR(1536)", "Reset", "READY"],
] as const) {
  test(`an endless loop in ${kind} leaves the page alive`, async ({ user, page }) => {
    await user.follow(program);
    await expect(page.locator("#state")).toContainText("Running");
    await user.press(key);
    await expect(user.screen).toContainText(sign);
  });
}

test("sound waits for a gesture, and then comes from a worklet", async ({ user, page }) => {
  await page.addInitScript(() => {
    window.AudioWorkletNode = class extends AudioWorkletNode {
      constructor(...args: ConstructorParameters<typeof AudioWorkletNode>) {
        super(...args);
        const analyser = new AnalyserNode(this.context, { fftSize: 4096 });
        this.connect(analyser);
        const levels = new Float32Array(analyser.frequencyBinCount);
        setInterval(() => {
          analyser.getFloatFrequencyData(levels);
          document.body.dataset.pitch = String((levels.indexOf(Math.max(...levels)) * this.context.sampleRate) / 4096);
        }, 50);
      }
    };
  });
  await user.follow("10 SOUND 0,60,10,12\n20 GOTO 20");
  await user.press("Turn the sound on");
  await expect
    .poll(async () => Math.abs(Number(await page.locator("body").getAttribute("data-pitch")) - 524))
    .toBeLessThan(12);
});

test("a display of 120 Hz does not hurry the Atari, and a machine at rest asks for no frames", async ({
  user,
  page,
}) => {
  await page.addInitScript(() => {
    let waiting: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    addEventListener("display", () => {
      let frames = 0;
      for (const start = performance.now(); waiting.length > 0 && frames < 2000; ++frames) {
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(start + (frames * 1000) / 120);
      }
      document.body.dataset.frames = String(frames);
    });
  });
  await user.follow("10 POKE 20,0\n20 IF PEEK(20)<240 THEN 20\n30 GOTO 30", { speed: "atari" });
  await expect(page.locator("#state")).toContainText("Running");
  const frames = await page.evaluate(() => (dispatchEvent(new Event("display")), Number(document.body.dataset.frames)));
  expect(frames).toBeGreaterThan(2 * 230);
  expect(frames).toBeLessThan(2 * 260);
});

test("a hidden tab does no work", async ({ user, page }) => {
  await user.follow("10 A=A+1:GOTO 10");
  await expect(page.locator("#state")).toHaveText("Running flat out");
  // A headless browser hides no tab, so this does what hiding does. Every slice of work reads the controllers.
  const slices = await page.evaluate(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 500));
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 0;
    await pause();
    let count = 0;
    navigator.getGamepads = () => (++count, []);
    await pause();
    return count;
  });
  expect(slices).toBe(0);
});

test("the screen goes full screen", async ({ user, page }) => {
  await user.follow("");
  await user.press("Full screen");
  await expect(page.locator("#console:fullscreen")).toBeVisible();
});
