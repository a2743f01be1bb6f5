import assert from "node:assert/strict";
import { isAt, pageTest, PHONE, press, says } from "./browser.js";

const STANDARD = "board=R1R2R3../R4R5.../R6...B6/...B5B4/..B3B2B1&turn=red";
const marked = (page, mark) => page.locator(`[data-marks~="${mark}"]`);

// Follows the hints, with the page's pauses cut short.
async function playToTheEnd(page, touch) {
  await page.evaluate(() => {
    const usual = setTimeout;
    window.setTimeout = (act, milliseconds) => usual(act, milliseconds / 20);
  });
  for (let turns = 0; turns < 200; turns++) {
    const pattern = /rolled|just roll|You win|computer wins/;
    await page.locator(".status:not([aria-busy]) .message", { hasText: pattern }).waitFor();
    const message = await page.locator(".message").innerText();
    if (/win/.test(message)) return;
    if (/no move/.test(message)) {
      await press(page, "Pass");
      continue;
    }
    await press(page, "Hint");
    for (const square of await marked(page, "hint").evaluateAll((all) =>
      all.map((it) => it.dataset.square),
    ))
      await touch(page.locator(`[data-square="${square}"]`));
    if (/just roll/.test(message)) await press(page, "Roll");
  }
  assert.fail("the game does not end");
}

const GAMES = [
  ["by mouse", `einstein?${STANDARD}&level=3&dice=1`, {}, (it) => it.click()],
  [
    "with a hole, by keyboard",
    `einstein?${STANDARD}&variant=black-hole&side=blue&dice=2`,
    {},
    (it) => it.press("Enter"),
  ],
  ["with swaps, by finger", "einstein?variant=swap4x4&level=0", PHONE, (it) => it.tap()],
];

for (const [title, hash, options, touch] of GAMES) {
  pageTest(`EinStein is played to its end ${title}`, hash, options, async (page) => {
    await playToTheEnd(page, touch);
    const result = await page.locator(".message").innerText();
    assert.match(await page.locator(".odds").innerText(), /100%/);
    await page.reload(); // and so the server checks every turn
    await says(page, result);
  });
}

pageTest(
  "undo gives the same die again, and a new game is another",
  `einstein?${STANDARD}&dice=5`,
  {},
  async (page) => {
    const first = await page.locator(".message").innerText();
    await marked(page, "target").first().click();
    await isAt(page, "2 / 2");
    await press(page, "Undo");
    await isAt(page, "0 / 2");
    await says(page, first);
    await page.getByLabel("Variant").selectOption("plain4x4");
    await press(page, "New game");
    await page.waitForURL(/swaps=false/);
    await says(page, "rolled");
    assert.equal(await page.locator(".square").count(), 16);
  },
);
