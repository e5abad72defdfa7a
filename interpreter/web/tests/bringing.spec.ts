// Opening files, archives and links, whole or damaged.
import { deflateSync, gzipSync, strToU8, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { root } from "./places";
import { converted, expect, test } from "./user";

const image = readFileSync(`${root}/tests/conformance/cases/input/disk-image.atr`);

test.beforeEach(({ user }) => user.follow(""));

test("every form of a program opens", async ({ user }) => {
  const text = (n: number) => `10 PRINT "♥";${n}*2\n`;
  const forms = [
    converted(text(1), "tokenized"),
    converted(text(2), "atascii"),
    Buffer.from(`\ufeff${text(3)}`, "utf16le"),
    gzipSync(strToU8(text(4))),
  ];
  for (const [index, bytes] of forms.entries()) {
    await user.open("PROGRAM", bytes);
    await expect(user.screen).toContainText(`♥${2 * (index + 1)}`);
    await expect(user.editor).toContainText(text(index + 1).trim());
  }
});

test("a dropped disk image shows its files and runs its program", async ({ user, page }) => {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "games.atr"));
      return transfer;
    },
    [...image],
  );
  await user.editor.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("table", { name: "Files" })).toContainText("DEMO.BAS");
  await expect(page.getByLabel("The program's name")).toHaveValue("DEMO");
  await expect(user.screen).toContainText("COLOR 1");
});

test("a ZIP offers its programs, and puts their neighbors on D:", async ({ user, page }) => {
  const reader = '10 OPEN #1,4,0,"D:LEVEL.DAT":GET #1,A:PRINT A\n';
  await user.open(
    "all.zip",
    zipSync({ "a/read.bas": strToU8(reader), "a/level.dat": new Uint8Array([201]), "b.atr": image }),
  );
  await page.getByRole("button", { name: /a\/read\.bas/ }).click();
  await expect(user.screen).toContainText("201");
});

test("an image goes into another drive", async ({ user, page }) => {
  await user.follow('10 OPEN #1,4,0,"D2:DEMO.BAS":PRINT "FOUND"');
  await page.getByLabel("Drive").selectOption("D2:");
  await user.pick("Insert an image…", "second.atr", image);
  await expect(user.screen).toContainText("FOUND");
});

test("a damaged listing offers the repair and shows each change", async ({ user, page }) => {
  await user.open("scan.txt", "1O PRINT 6*7\n20 P0KE 710,0\n30 END\n");
  await user.press("Review the repair");
  await expect(page.getByRole("dialog")).toContainText("P0KE → POKE");
  await page.getByRole("button", { name: /^Make \d+ changes/ }).click();
  await expect(user.screen).toContainText("42");
  await expect(page.locator("#problem-count")).toHaveText("No problems");
});

test("an article offers its listings", async ({ user, page }) => {
  const listing = (n: number) =>
    `Some words about what is to follow here.\n\nPROGRAM ${n}\n\n10 A=${n}\n20 B=111\n30 PRINT A*B\n\n`;
  await user.open("article.txt", listing(1) + listing(2));
  await user.press("Choose a listing");
  await page.getByRole("button", { name: /PROGRAM 2/ }).click();
  await expect(user.screen).toContainText("222");
});

test("what cannot be opened gets a message, and the program stays", async ({ user }) => {
  await user.write("10 REM MINE");
  for (const [name, bytes, message] of [
    ["picture.png", readFileSync(`${root}/docs/images/lake.png`), "PNG"],
    ["cut.bas", converted("10 PRINT 1\n", "tokenized").subarray(0, 16), "cut"],
    ["huge.bas", new Uint8Array(17 << 20), "the limit is 16 MB"],
    ["bomb.gz", gzipSync(new Uint8Array(65 << 20), { level: 1 }), "more than the limit of 64 MB"],
    ["cut.zip", zipSync({ a: image }).subarray(0, 90), "cut short"],
  ] as const) {
    await user.open(name, bytes);
    await expect(user.notices).toContainText(new RegExp(`${name}.*${message}`));
  }
  await expect(user.editor).toHaveText("10 REM MINE");
});

test("a link that is cut, oversized or from the future says so", async ({ user }) => {
  const link = (json: string) => `#v1=${Buffer.from(deflateSync(strToU8(json))).toString("base64url")}`;
  for (const [fragment, message] of [
    [link('{"text": "10 PRINT 1+2+3+4+5+6"}').slice(0, -9), "cut short"],
    [link(" ".repeat(9 << 20)), "limit of 8 MB"],
    ["#v2=abc", "later version"],
  ] as const) {
    await user.visit(fragment);
    await expect(user.notices).toContainText(message);
  }
});

test("names and text never become markup", async ({ user, page }) => {
  const markup = "<img id=x src=x>";
  await user.open(
    `${markup}.zip`,
    zipSync({ [`${markup}.bas`]: strToU8(`10 PRINT "${markup}"\n20 ${markup}\n`), "b.atr": image }),
  );
  await page.getByRole("button", { name: markup }).click();
  await expect(user.screen).toContainText(markup);
  await expect(page.locator("#x")).toHaveCount(0);
});
