// The page on a narrow touch screen.
import { readFileSync } from "node:fs";
import { root } from "./places";
import { expect, showsStick, test } from "./user";

test("at 360 pixels the screen and all its controls are in view, with the native build's pixels", async ({
  user,
  page,
}) => {
  const demo = `${root}/programs/demo.bas`;
  await user.follow(readFileSync(demo, "utf8"), { seed: "1" });
  await user.seesPictureOf([demo]);
  for (const part of ["#picture", "#joystick", "#fire", "[data-hold=start]", "[data-key=F5]", "#share"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("fingers work the joystick, fire and a console key at once", async ({ user, page }) => {
  await user.follow(showsStick);
  const finger = async (id: number, part: string, across: number, down: number) => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(part).boundingBox()) ?? {};
    return { id, x: x + across * width, y: y + down * height };
  };
  const touchPoints = [
    await finger(0, "#joystick", 0.8, 0.2),
    await finger(1, "#fire", 0.5, 0.5),
    await finger(2, "[data-hold=select]", 0.5, 0.5),
  ];
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(user.screen).toContainText("6/0/5");
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(user.screen).toContainText("15/1/7");
});

test("the phone's keyboard types into the Atari, with its composed words and its corrections", async ({
  user,
  page,
}) => {
  await user.follow('10 DIM A$(9):INPUT A$:PRINT "<";A$;">"');
  await page.getByRole("button", { name: "Show the keyboard" }).tap();
  await expect(page.locator("#keys")).toHaveAttribute("inputmode", "text");
  const session = await page.context().newCDPSession(page);
  for (const text of ["H", "HE", "HEX", "HE", "HEY"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await expect(user.screen).toContainText("?HEY");
  await page.keyboard.insertText("HEY");
  await page.keyboard.insertText("\n");
  await expect(user.screen).toContainText("<HEY>");
});
