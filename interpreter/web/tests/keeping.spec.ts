// What the browser's storage keeps, and what happens when it cannot.
import { User, expect, test } from "./user";

const counter = `10 TRAP 30:OPEN #1,4,0,"D:COUNT":GET #1,N
30 CLOSE #1:OPEN #1,8,0,"D:COUNT":PUT #1,N+1:CLOSE #1:PRINT "RUN ";N+1`;

test("the program and D: survive a reload and a closed tab", async ({ user, page, context }) => {
  await user.follow(counter);
  await expect(user.screen).toContainText("RUN 1");
  await expect(page.getByRole("table", { name: "Files" })).toContainText("COUNT");
  await page.reload();
  await expect(user.screen).toContainText("RUN 2");
  await page.getByLabel("Run as I type").uncheck();
  await user.editor.press("Control+End");
  await page.keyboard.insertText(":REM LAST WORD");
  await page.close();

  const later = new User(await context.newPage());
  await later.visit();
  await expect(later.editor).toContainText("LAST WORD");
  await expect(later.screen).toContainText("RUN 3");
});

test("a link, an example and a file each leave the work under My programs", async ({ user, page }) => {
  await user.follow("");
  await user.write("10 REM ONE");
  await user.follow("10 REM LINKED");
  await expect(user.editor).toHaveText("10 REM LINKED");
  await user.write("10 REM TWO");
  await user.open("file.bas", "10 REM OPENED");
  await expect(user.editor).toHaveText("10 REM OPENED");
  await user.write("10 REM THREE");
  await user.press("Gallery");
  await page.getByRole("button", { name: /^demo/ }).click();

  for (const text of ["ONE", "TWO", "THREE"]) {
    await user.press("My programs");
    await expect(page.locator(".choice")).toHaveCount(3);
    await page.locator(".choice").last().click();
    await expect(user.editor).toHaveText(`10 REM ${text}`);
  }
});

test("two tabs do not overwrite each other", async ({ user, context }) => {
  await user.follow("");
  await user.write("10 REM BOTH");
  const other = new User(await context.newPage());
  await other.visit();
  await other.write("10 REM SECOND");
  await user.write("10 REM FIRST");
  await expect(user.notices).toContainText("Both are kept");
  for (const [tab, text] of [
    [user, "FIRST"],
    [other, "SECOND"],
  ] as const) {
    await tab.page.reload();
    await expect(tab.editor).toHaveText(`10 REM ${text}`);
  }
});

test("lines typed at READY outlive the next run", async ({ user, page }) => {
  await user.follow("10 REM EDITOR");
  await user.typeAtAtari("20 REM TYPED\n");
  await expect(user.notices).toContainText("differs from the editor");
  await user.press("Run");
  await user.press("My programs");
  await page.getByRole("button", { name: /^test \(typed at READY\)/ }).click();
  await expect(user.editor).toContainText("20 REM TYPED");
});

test("a deleted program can be brought back", async ({ user }) => {
  await user.follow("");
  await user.write("10 REM SLIP");
  await user.press("My programs");
  await user.press("Delete test");
  await expect(user.editor).not.toContainText("SLIP");
  await user.press("Undo");
  await user.page.reload();
  await expect(user.editor).toHaveText("10 REM SLIP");
});

test("with storage refused, the page says so, runs, and asks before work is lost", async ({ user, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("refused", "SecurityError");
        },
      });
    }
  });
  await user.visit();
  await expect(page.getByText("storage is full or refused")).toBeVisible();
  await user.write("10 PRINT 6*7");
  await expect(user.screen).toContainText("42");
  page.once("dialog", (dialog) => void dialog.dismiss());
  await user.press("New");
  await expect(user.editor).toHaveText("10 PRINT 6*7");
});

test("with storage full, the page says so until there is room", async ({ user, page }) => {
  await user.follow("");
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size > 0; ++n) {
      try {
        localStorage.setItem(String(n), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await user.write(`10 REM ${"LONG ".repeat(20)}`);
  await expect(page.getByText("storage is full or refused")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("0"));
  await page.keyboard.insertText("ER");
  await expect(page.getByText("storage is full or refused")).toBeHidden();
});
