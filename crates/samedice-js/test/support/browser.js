import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves a folder, and the pages that are given by path, on a free port of this machine. */
export async function serve(folder, pages = {}) {
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://127.0.0.1");
    const body = pages[pathname] ?? (await readFile(join(folder, pathname)).catch(() => undefined));
    const type = TYPES[extname(pathname)] ?? "text/plain";
    response.writeHead(body === undefined ? 404 : 200, {
      "content-type": `${type}; charset=utf-8`,
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

export const launch = () => chromium.launch({ executablePath: "/usr/bin/chromium" });

/** A page, and a list that gathers its uncaught errors. */
export async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1080 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(120_000);
  await page.goto(url);
  return { page, errors };
}
