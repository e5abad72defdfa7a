// Breakpoints, steps and the profile.
import { expect, test } from "./user";

const program = `10 FOR I=1 TO 3:GOSUB 40
20 NEXT I
30 PRINT "SUM ";S:END
40 S=S+SQR(I*I*I*I)
50 RETURN`;

test("a breakpoint pauses, and stepping shows the variables and calls", async ({ user, page }) => {
  await user.follow(program);
  await page.locator(".breakpoints .cm-gutterElement").nth(3).click();
  await user.press("Run");
  await expect(page.locator(".paused-line")).toContainText("40 S=");
  await expect(page.getByRole("list", { name: "Calls" })).toContainText("10");
  await user.press("Continue");
  await expect(page.getByRole("row", { name: "I 2" })).toBeVisible();
  await user.press("Step");
  await expect(page.locator(".paused-line")).toHaveText("50 RETURN");
  await expect(page.getByRole("row", { name: "S 5" })).toBeVisible();
  await user.press("Step out");
  await expect(page.locator(".paused-line")).toHaveText("20 NEXT I");
  await page.locator(".breakpoint").click();
  await user.press("Continue");
  await expect(user.screen).toContainText("SUM 14");
  await expect(page.locator(".paused-line")).toHaveCount(0);
});

test("the profile is in the margin", async ({ user, page }) => {
  await user.follow(program);
  await page.getByRole("tab", { name: "Debug" }).click();
  await page.getByLabel("Profile").check();
  await expect(page.locator(".share")).toHaveCount(5);
  const shares = (await page.locator(".share").allTextContents()).map(parseFloat);
  expect(Math.max(...shares)).toBe(shares[3]);
});
