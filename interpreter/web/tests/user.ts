// Somebody at the page. A test fails if the page throws, or asks for anything from elsewhere.
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Settings } from "../src/core/api";
import { fragmentFor } from "../src/project/link";
import { newProject, readSettings } from "../src/project/project";
import { build } from "./places";

export const showsStick = '10 POSITION 2,2:PRINT STICK(0);"/";STRIG(0);"/";PEEK(53279);"  ":GOTO 10';

export const native = (args: string[]) => execFileSync(`${build}/atari-basic`, args, { stdio: "pipe" });

/** The program in another form, as the native program writes it. */
export function converted(text: string, form: string): Buffer {
  const path = test.info().outputPath("program.txt");
  writeFileSync(path, text);
  return native(["convert", path, "-", "--to", form]);
}

export class User {
  readonly screen: Locator;
  readonly editor: Locator;
  readonly notices: Locator;

  constructor(readonly page: Page) {
    this.screen = page.locator("#screen-text");
    this.editor = page.getByRole("textbox", { name: "Program", exact: true });
    this.notices = page.locator("#notices");
  }

  async visit(address = ""): Promise<void> {
    await this.page.goto(address);
    await expect(this.page.locator("#state")).not.toHaveText("Loading");
  }

  /** Follows a link to the program. */
  async follow(text: string, settings: Partial<Settings> = {}): Promise<void> {
    await this.visit(fragmentFor(newProject("test", text, { settings: readSettings(settings) })));
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.page.locator("summary", { hasText: menu }).click();
    await this.page.getByRole("button", { name: item }).click();
  }

  async write(text: string): Promise<void> {
    await this.editor.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async typeAtAtari(text: string): Promise<void> {
    await this.page.locator("#keys").pressSequentially(text);
  }

  async pick(button: string, name: string, content: string | Uint8Array): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  open(name: string, content: string | Uint8Array): Promise<void> {
    return this.pick("Open…", name, content);
  }

  async download(item: string): Promise<Buffer> {
    const download = this.page.waitForEvent("download");
    await this.choose("Download", item);
    return readFileSync(await (await download).path());
  }

  /** Waits until every pixel is as in the native program's picture. */
  async seesPictureOf(args: string[]): Promise<void> {
    const path = test.info().outputPath("native.png");
    native([...args, "--seed", "1", "--scale", "2", "--render", path]);
    const png = [...readFileSync(path)];
    const differences = () =>
      this.page.locator("#picture").evaluate(async (canvas: HTMLCanvasElement, bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), { colorSpaceConversion: "none" });
        const pixelsOf = (source: CanvasImageSource) => {
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context?.drawImage(source, 0, 0);
          return context?.getImageData(0, 0, image.width, image.height).data ?? new Uint8ClampedArray();
        };
        const [got, wanted] = [pixelsOf(canvas), pixelsOf(image)];
        return wanted.filter((value, at) => value !== got[at]).length + Math.abs(canvas.width - image.width);
      }, png);
    await expect.poll(differences).toBe(0);
  }
}

export const test = base.extend<{ user: User }>({
  user: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(baseURL ?? "") && faults.push(request.url()),
    );
    await use(new User(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
