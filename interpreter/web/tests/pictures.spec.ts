// The page's pictures against the native program's, the gallery, and the page's size.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { compressedSize } from "../tools/size";
import { build, root } from "./places";
import { expect, test } from "./user";

const path = (name: string) => `${root}/programs/${name}.bas`;

test("a first visit opens on a finished picture and its program", async ({ user }) => {
  await user.visit();
  await expect(user.editor).toContainText("Sunset on a mountain lake");
  await user.page.getByRole("tab", { name: "Set-up" }).click();
  await user.page.getByLabel("Random seed").fill("1");
  await user.page.keyboard.press("Tab");
  await user.seesPictureOf([path("lake")]);
});

for (const name of ["demo", "fan", "polygon"]) {
  test(`${name} has the native build's pixels`, async ({ user }) => {
    await user.follow(readFileSync(path(name), "utf8"), { seed: "1" });
    await user.seesPictureOf([path(name)]);
  });
}

test("artifact color has its switch", async ({ user }) => {
  await user.follow(readFileSync(path("demo"), "utf8"), { seed: "1" });
  for (const artifacts of ["ctia", "off"]) {
    await user.page.getByLabel("Artifacts").selectOption(artifacts);
    await user.seesPictureOf([path("demo"), "--artifacts", artifacts]);
  }
});

test("a link holds the machine's set-up", async ({ user }, info) => {
  const program = '10 GRAPHICS 2:SETCOLOR 4,3,4:? #6;"PAL ";PEEK(53268):? #6;FRE(0)\n20 GOTO 20\n';
  writeFileSync(info.outputPath("pal.bas"), program);
  await user.follow(program, { tv: "pal", dos: "on", memory: "128" });
  await user.seesPictureOf([info.outputPath("pal.bas"), "--tv", "pal", "--dos", "--memory", "128"]);
});

test("the gallery shows every program with a picture, and opens one", async ({ user, page }) => {
  await user.visit();
  await user.press("Gallery");
  const programs = readdirSync(`${root}/programs`).filter((name) => name.endsWith(".bas"));
  await expect(page.locator(".card[data-drawn]")).toHaveCount(programs.length);
  const pictures = await page
    .locator(".card canvas")
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((one) => one.toDataURL()));
  expect(new Set(pictures).size).toBe(programs.length);
  await page.getByRole("button", { name: /^crystal/ }).click();
  await expect(user.editor).toContainText("A snow crystal");
});

test("the whole folder is at most 700 KB compressed", () => {
  expect(compressedSize(`${build}/web`)).toBeLessThanOrEqual(700_000);
});
