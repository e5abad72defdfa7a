// Downloads, shared links and players.
import { unzipSync } from "fflate";
import { writeFileSync } from "node:fs";
import { root } from "./places";
import { User, converted, expect, native, test } from "./user";

const program = '10 OPEN #1,8,0,"D:OUT.DAT":PUT #1,65:CLOSE #1:LPRINT "PAPER"\n20 PRINT "</script>";6*7\n';

test("the picture, each form of the program and its files are downloaded", async ({ user }) => {
  await user.follow(program);
  await expect(user.screen).toContainText("42");
  expect((await user.download("Picture")).subarray(1, 4).toString()).toBe("PNG");
  expect((await user.download("Program as text")).toString()).toBe(program);
  for (const [item, form] of [
    ["As LIST", "atascii"],
    ["As SAVE", "tokenized"],
    ["Shortest", "short"],
  ] as const) {
    expect(await user.download(item)).toEqual(converted(program, form));
  }
  expect(unzipSync(await user.download("Files written"))).toEqual({ "OUT.DAT": new Uint8Array([65]) });
  expect((await user.download("What it printed")).toString()).toBe("PAPER\n");
});

test("a shared link opens in another browser with its settings", async ({ user, page, browser }) => {
  await user.follow(program);
  await page.getByLabel("Artifacts").selectOption("ctia");
  await user.press("Share");
  const friend = new User(await browser.newPage());
  await friend.visit(await page.getByLabel("Link").inputValue());
  await expect(friend.screen).toContainText("42");
  await expect(friend.page.getByLabel("Artifacts")).toHaveValue("ctia");
  await friend.page.close();
});

// People keep links. This one must open for ever, so never make it again.
test("a link of version 1 keeps opening", async ({ user, page }) => {
  await user.visit(
    "#v1=TY9NSgNBEIWvMjy3tchAcFGSjRjETRtCdnYW7XRNKDI_0l2JhmEO4gG8mCeRji5cvu_B93gThtALGK2mbCCYfBgY9aJ63qxddVPTkhbk8cDOgx_Xu4Icb7ZPbld5fH9-edw5P4CQxUyHQwZPiBo6aYopWEha2jeR-C-HZNqGxjIYB9NQts9gDJYbEOJYinCyEYRe-jFdwLhdXneuIsyEqPmYwS8TYtKzgGtCq538sr9rDoTXixWI-_fVCoRubI5F0oYuy7yf9_MP",
  );
  await expect(user.screen).toContainText("♥7");
  await expect(page.getByLabel("The program's name")).toHaveValue("first");
  await expect(page.getByLabel("Pace")).toHaveValue("atari");
});

test("the page's player starts from a file, in a frame", async ({ user, page }, info) => {
  await user.follow(program);
  writeFileSync(info.outputPath("player.html"), await user.download("Player"));
  writeFileSync(info.outputPath("article.html"), '<iframe src="player.html" width="480" height="440"></iframe>');
  await page.goto(`file://${info.outputPath("article.html")}`);
  const player = page.frameLocator("iframe");
  await expect(player.locator("#screen-text")).toContainText("</script>42");
  for (const part of ["#picture", "[data-key=F5]"]) await expect(player.locator(part)).toBeInViewport({ ratio: 1 });
});

test("convert writes a player, which holds a disk image too", async ({ user, page }, info) => {
  const lake = `${root}/programs/lake.bas`;
  native(["convert", lake, info.outputPath("lake.html"), "--seed", "1"]);
  await user.visit(`file://${info.outputPath("lake.html")}`);
  await user.seesPictureOf([lake]);

  native(["convert", `${root}/tests/conformance/cases/input/disk-image.atr`, info.outputPath("disk.html")]);
  await user.visit(`file://${info.outputPath("disk.html")}`);
  await expect(page.locator("#state")).toHaveText("Ready");
  await user.typeAtAtari("DOS\n");
  await expect(user.screen).toContainText("702 FREE SECTORS");
});
