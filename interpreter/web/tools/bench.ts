// Measures the page in Chromium: bench FOLDER PROGRAM [KEYS]. The keys, and RETURN, answer the program's question.
import { type Page, chromium } from "@playwright/test";
import { context } from "esbuild";
import { readFileSync } from "node:fs";
import { fragmentFor } from "../src/project/link";
import { newProject } from "../src/project/project";
import { launchOptions } from "./browser";
import { compressedSize } from "./size";

const [servedir = "", program = "", keys = ""] = process.argv.slice(2);
const runs = 9;

// From the click on Run until the canvas is last drawn to.
function timeToPicture(page: Page): Promise<number> {
  return page.evaluate(async (answer) => {
    const canvas = document.querySelector<HTMLCanvasElement>("#picture")?.getContext("2d");
    if (!canvas) return NaN;
    let drawn = 0;
    canvas.putImageData = (...args: unknown[]) => {
      Reflect.apply(Reflect.get(CanvasRenderingContext2D.prototype, "putImageData"), canvas, args);
      drawn = performance.now();
    };
    const start = performance.now();
    document.getElementById("run")?.click();
    for (const key of answer ? [...answer.split(""), "Enter"] : []) {
      for (const type of ["keydown", "keyup"])
        document.getElementById("keys")?.dispatchEvent(new KeyboardEvent(type, { key }));
    }
    while (performance.now() < Math.max(start, drawn) + 1000) await new Promise((resolve) => setTimeout(resolve, 200));
    return drawn - start;
  }, keys);
}

// How many frames a second the browser gives the page, over five seconds.
function framesInGame(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const request = requestAnimationFrame;
    let frames = 0;
    window.requestAnimationFrame = (callback) => (++frames, request(callback));
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 5000));
    return (1000 * frames) / (performance.now() - start);
  });
}

console.log(`All files, with gzip: ${Math.round(compressedSize(servedir) / 1000)} KB`);

const server = await context({});
const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
const follow = (path: string) =>
  page.goto(`http://127.0.0.1:${port}/${fragmentFor(newProject("bench", readFileSync(path, "utf8")))}`);

const session = await page.context().newCDPSession(page);
await session.send("Performance.enable", { timeDomain: "threadTicks" });

// The processor time of the page's main thread so far, which other work on the machine does not add to.
async function milliseconds(): Promise<number> {
  const { metrics } = await session.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
}

const median = (values: number[]) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN);

await follow(program);
await page.locator("body:not([aria-busy])").waitFor();
const waits = [];
const costs = [];
for (let run = 0; run < runs; ++run) {
  const before = await milliseconds();
  waits.push(await timeToPicture(page));
  costs.push((await milliseconds()) - before);
}
console.log(`From Run to the picture: ${median(waits)} ms, with ${median(costs)} ms of processor time`);

await follow("../../programs/diver.bas");
await page.locator("#state", { hasText: "Atari time" }).waitFor();
await page.locator("#keys").focus();
await page.keyboard.down("ArrowLeft");
await page.waitForTimeout(2000);
const before = await milliseconds();
await page.waitForTimeout(5000);
console.log(`The game: ${(((await milliseconds()) - before) / (5 * 60)).toFixed(1)} ms of processor time a frame`);
await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
console.log(`The game, throttled four times: ${(await framesInGame(page)).toFixed(1)} frames a second`);

await browser.close();
await server.dispose();
