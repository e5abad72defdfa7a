// Writing a program: running it, its problems, keywords, characters and renumbering.
import { expect, test } from "./user";

test("the program runs again as it is edited, unless that is switched off", async ({ user, page }) => {
  await user.follow("10 PRINT 6*7");
  await expect(user.screen).toContainText("42");
  await user.write("10 PRINT 6*8");
  await expect(user.screen).toContainText("48");
  await expect(page.getByText("Keys go to the editor")).toBeVisible();

  await page.getByLabel("Run as I type").uncheck();
  await user.write("10 PRINT 6*9+Q");
  await expect(page.locator("#problem-count")).toHaveText("1 warning");
  await expect(user.screen).toContainText("48");
  await user.press("Run");
  await expect(user.screen).toContainText("54");
  await expect(page.getByText("Keys go to the Atari")).toBeVisible();
});

test("a mistake is marked as it is typed, and the last picture stands", async ({ user, page }) => {
  await user.follow("10 PRINT 6*7");
  await user.write('10 PRNT "HI"');
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("did you mean PRINT?");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("PRNT");
  await expect(user.screen).toContainText("42");
});

test("an error at run time marks its line and shows its values", async ({ user, page }) => {
  await user.follow("A title\n10 GRAPHICS 8:X=400:GOSUB 30\n20 END\n30 PLOT X,5");
  await expect(page.locator(".fault-line")).toHaveText("30 PLOT X,5");
  await expect(page.locator(".fault")).toContainText(/error 141[^]*400[^]*GOSUB in line 10/);
});

test("keywords are colored, completed and explained", async ({ user, page }) => {
  await user.follow("");
  await user.editor.pressSequentially("10 GR.8:setc");
  await expect(page.getByRole("option")).toContainText(["SETCOLOR"]);
  await page.keyboard.press("Tab");
  await expect(page.locator(".basic-statement")).toHaveText(["GR.", "SETCOLOR"]);
  await expect(page.locator("#help")).toContainText("SETCOLOR register,hue,luminance");
});

test("graphics and inverse characters are inserted and seen", async ({ user, page }) => {
  await user.follow('10 DIM A$(2):A$="');
  await user.editor.press("End");
  await user.press("Characters");
  await page.getByRole("button", { name: /^0:/ }).click();
  await page.getByRole("button", { name: /^193:/ }).click();
  await page.keyboard.insertText('":PRINT ASC(A$);"/";ASC(A$(2))');
  await expect(user.screen).toContainText("0/193");
  await expect(user.editor.locator(".glyph")).toHaveText("♥");
  await expect(user.editor.locator(".basic-inverse")).toHaveText("A");
});

test("Turbo-BASIC XL is recognized, colored and run", async ({ user, page }) => {
  await user.follow("10 WHILE N<3:N=N+1:WEND\n20 PRINT HEX$(N*85)");
  await expect(user.screen).toContainText("FF");
  await expect(page.locator(".basic-statement").first()).toHaveText("WHILE");
  await page.getByLabel("Dialect").selectOption("atari");
  await expect(page.locator("#problem-count")).toContainText("error");
});

test("the keyboard alone gets from the editor to the Atari and past it", async ({ user, page }) => {
  await user.follow("10 INPUT A:PRINT A*2");
  await user.editor.press("Alt+k");
  await page.keyboard.type("21\n");
  await expect(user.screen).toContainText("42");
  await page.keyboard.press("Alt+k");
  await expect(user.editor).toBeFocused();
  for (let stops = 0; stops < 4; ++stops) await page.keyboard.press("Tab");
  await expect(page.locator(".status button:focus")).toHaveCount(1);
});

test("renumbering follows the targets, and names those that it cannot", async ({ user, page }) => {
  await user.follow("1 gosub 3\n2 GOTO 2\n3 RETURN\n");
  await user.choose("Tools", "Renumber…");
  await user.press("Renumber");
  await expect(page.locator(".cm-line")).toContainText(["10 gosub 30", "20 GOTO 20", "30 RETURN"]);

  await user.write("1 X=1:GOTO 1+X\n2 END");
  await user.choose("Tools", "Renumber…");
  await user.press("Renumber");
  await expect(page.getByRole("dialog")).toContainText("1+X");
  await user.press("Cancel");
  await expect(user.editor).toContainText("2 END");
});
