// The playground as a visitor meets it.

import assert from "node:assert/strict";
import { join } from "node:path";
import test from "node:test";
import { ROOT } from "../support/files.js";
import { click, clipboard, fill, play, settled, texts, visit } from "./support.js";

const VIEWS = ["world", "dice", "loot", "patch"];

const view = (page, name) => click(page, `nav [value=${name}]`);
const picture = (page) => page.$eval("canvas", (canvas) => canvas.toDataURL());

/** All that can be read on the page. */
const contents = async (page) => [
  await page.innerText("main"),
  await page.$$eval("[data-key]", (all) =>
    all.filter((it) => it.checkVisibility()).map((it) => [it.value, it.checked]),
  ),
];

async function back(page) {
  await page.goBack();
  await settled(page);
}

test("the seed box says how it read the seed, or what is wrong", async (context) => {
  const page = await play(context);
  for (const [typed, note] of [
    ["misty isles", /^Read as text/],
    ["7K3QN-X9D2M", /mistyped/],
    ["1234567890", /^Read as a number/],
    [" ", /empty/],
    ["seed:12", /32 hex digits/],
  ]) {
    await fill(page, "#seed", typed);
    assert.match(await page.innerText("#seed-box p"), note);
  }
});

test("the seed under the map gives that map, and Back undoes a new code", async (context) => {
  const page = await play(context);
  const [first, written] = [await picture(page), await page.textContent("#written")];
  await click(page, "#new-code");
  const code = await page.inputValue("#seed");
  assert.match(await page.textContent("#reading"), /seed code/);
  assert.notEqual(await picture(page), first);

  await page.fill("#seed", "");
  await page.locator("#seed").pressSequentially(written);
  await settled(page);
  assert.equal(await picture(page), first);

  await back(page);
  assert.equal(await page.inputValue("#seed"), code);
  await back(page);
  assert.equal(await picture(page), first);
});

test("each view's link restores it, and holds no other view's text", async (context) => {
  const page = await play(context);
  const edits = {
    patch: () => page.fill("#patched", "[chest]\nsecret = 1 # 100% & more"),
    loot: () => page.check('[data-key="@has_crown"]'),
    dice: () => page.fill('[data-key="@bonus"]', "7").then(() => page.click("text=At least")),
    world: async () => {
      await page.fill("#seed", "a & b = #c");
      await settled(page);
      await page.click('.chest[value="2"]');
      await page.click("text=poisson 6");
      await page.click("#map-code [value=javascript]");
    },
  };
  for (const [name, edit] of Object.entries(edits)) {
    await view(page, name);
    const before = await contents(page);
    await edit();
    await settled(page);
    assert.notDeepEqual(await contents(page), before);
    await page.click("#copy-link");
    const link = await clipboard(page);
    await page.waitForURL(link);
    assert.equal(link.includes("secret"), name === "patch");

    const other = await visit(context, link);
    await settled(other);
    assert.deepEqual(await contents(other), await contents(page));
  }
  await page.reload();
  await view(page, "patch");
  assert.match(await page.inputValue("#patched"), /secret/);
});

test("a link with unknown choices shows the usual ones", async (context) => {
  const page = await play(context, { view: "nope", distribution: "beta", constructor: "x" });
  assert.equal(await page.textContent("#distributions [aria-pressed=true]"), "normal 170 8");
  assert.ok(await page.isVisible("#histogram"));
});

test("a mistake is shown at its place, and goes when it is mended", async (context) => {
  const page = await play(context);
  for (const [name, field, text, message, rest] of [
    ["dice", "dice", "d6[🔥é] + d1!", /every face explodes/, "d1!"],
    [
      "loot",
      "loot",
      '[chest]\n"🔥é" = { weight = 1, count = ? }\nb = 1',
      /Go to line 2/,
      "? }\nb = 1",
    ],
    ["patch", "patched", '{\n"chest": {"é": 1 ;}}', /Go to line 2/, ";}}"],
  ]) {
    await view(page, name);
    const sound = await page.inputValue(`#${field}`);
    await fill(page, `#${field}`, text);
    assert.match(await page.textContent(`#${field}-mistake`), message);
    assert.equal(await page.textContent("mark"), rest[0]);
    assert.equal(await page.getAttribute("body", "data-status"), "stale");
    await page.click(".mistake button");
    assert.equal(await page.$eval(":focus", (it) => it.value.slice(it.selectionStart)), rest);
    await fill(page, `#${field}`, sound);
    assert.equal((await texts(page, ".mistake")).join(""), "");
  }
  await fill(page, '[data-key="@luck"]', "");
  assert.match(await page.textContent("#values-mistake"), /@luck is not given/);
  await fill(page, "#patched", "chest = { gem = { weight = 1, table = 'gems' } }");
  assert.match(await page.textContent("#patched-mistake"), /entry "gem": there is no table/);
  await view(page, "dice");
  await fill(page, "#dice", "2d6>=7");
  assert.ok(await page.isVisible("#dice-warning:has-text('each die is compared')"));
});

test("a file opens as people save it, and its patch starts as a copy", async (context) => {
  const page = await play(context, { view: "loot" });
  const text = '# Mine\n[zoo]\n"é" = 1\n[ant]\nb = 1\n';
  const open = (buffer) =>
    page.setInputFiles("#loot-field input", { name: "a.toml", mimeType: "text/plain", buffer });
  await open(Buffer.from(text, "latin1"));
  await page.waitForSelector("#loot-mistake:has-text('neither UTF-8')");
  await open(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.waitForSelector("#loot-odds th:text-is('é')");
  await view(page, "patch");
  assert.equal(await page.inputValue("#patched"), text);
  assert.ok(await page.isVisible("#unchanged"));
});

test("what is typed stays text", async (context) => {
  const markup = "<u><img src=x onerror='throw 1'>";
  const table = { [markup]: { weight: 1, item: markup, when: `@a == "${markup}"` } };
  const file = (more) => JSON.stringify({ [markup]: { ...table, ...more } });
  const state = { seed: markup, dice: `d6 ${markup}`, loot: file(), patched: file({ "<u>": 1 }) };
  const page = await play(context, state);
  for (const name of VIEWS) {
    await view(page, name);
    assert.match(await page.textContent("main"), /<u><img/);
    assert.equal(await page.locator("img, u").count(), 0);
  }
});

test("long work leaves the page free, and Stop or an edit ends it", async (context) => {
  const entries = Array.from({ length: 3000 }, (_, it) => `item${it} = 1\n`);
  const loot = `[chest]\ndrops = 5\n${entries.join("")}`;
  const page = await play(context, { view: "loot", loot, patched: loot });
  assert.equal(await page.locator("#loot-odds tbody tr").count(), 500);

  // Until the long job has begun, there is nothing that the worker must be ended for.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      document.body.dataset.job = request.job;
      post.call(this, request);
    };
  });
  for (const end of [() => page.click("#stop"), () => page.click("nav [value=dice]")]) {
    await view(page, "dice");
    await page.click("nav [value=patch]");
    await page.waitForSelector("[data-job=patchResults] #stop:visible");
    await Promise.all([page.workers()[0].waitForEvent("close"), end()]);
    assert.equal(await page.textContent("#changed b"), "");
  }
  await settled(page);
  assert.equal(await page.textContent("#greatest"), "19");
});

test("Tab reaches every control, and Enter copies the code", async (context) => {
  const page = await play(context);
  for (const name of VIEWS) {
    await page.press(`nav [value=${name}]`, "Enter");
    await settled(page);
    const controls = page.locator(":is(a, button, input, select, textarea):visible:not(.marker)");
    await controls.evaluateAll((all) => {
      for (const it of all) {
        it.classList.add("missed");
        it.onfocus = () => it.classList.remove("missed");
      }
      all[0].focus();
    });
    for (let left = (await controls.count()) + 4; left > 0; left--)
      await page.keyboard.press("Tab");
    assert.deepEqual(await texts(page, ".missed"), []);

    const snippet = page.locator(".snippet:visible").first();
    for (const code of ["javascript", "command"]) {
      await snippet.locator(`[value=${code}]`).press("Enter");
      await snippet.locator(".copy").press("Enter");
      assert.equal(await clipboard(page), await snippet.locator("code:visible").textContent());
    }
  }
});

/** What sticks out of its card or of the window, and which labels of a chart overlap. */
function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => {
      return it.checkVisibility({ visibilityProperty: true }) && it.offsetWidth > 1;
    });
  const wide = shown("html, section, .table, pre").filter((it) => it.scrollWidth > it.clientWidth);
  const labels = shown(".chart :is(.label, .tick, .percent)");
  const boxes = labels.map((it) => it.getBoundingClientRect());
  const meets = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const colliding = labels.filter((_, place) => boxes.some((box) => meets(box, boxes[place])));
  return [...wide, ...colliding].map((it) => it.textContent.slice(0, 60));
}

test("each view fits each width, in light and dark", async (context) => {
  const page = await play(context);
  for (const [width, colorScheme] of [
    [360, "light"],
    [900, "dark"],
    [1280, "light"],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    for (const name of VIEWS) {
      await view(page, name);
      const path = join(ROOT, `target/js/screenshots/${name}-${width}.png`);
      await page.screenshot({ path, fullPage: true });
      for (const chip of await page.locator(".chips button:visible").all()) {
        await chip.click();
        await settled(page);
        assert.deepEqual(await page.evaluate(misfits), [], `${name} at ${width}`);
      }
      assert.deepEqual(await page.evaluate(misfits), [], `${name} at ${width}`);
      assert.equal(
        (await page.locator("#histogram .percent:visible").count()) > 0,
        name === "world",
      );
    }
  }
});
