// The installed package in other people's pages.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { expect, type Page, test } from "@playwright/test";
import init, { Game } from "fairsquare";
import serveStatic from "serve-static";
import { build, createServer, preview } from "vite";
import { Project } from "../package/project";
import { Phone } from "./support/phone";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The example page, under a finger. A twin of its game says what to play. */
class Example {
  readonly #phone: Phone;
  twin: Game;

  constructor(readonly page: Page) {
    this.#phone = new Phone(page);
  }

  get status() {
    return this.page.getByRole("status");
  }

  async open(url: string, id: string): Promise<void> {
    this.twin = new Game(id);
    await this.page.goto("about:blank");
    await this.page.goto(`${url}#${id}`);
    await expect(this.status).toHaveText(/: \d+$/);
  }

  /** A stroke through these cells, which is a tap or a hold if there is only one. */
  async touch(cells: number[][], durationMs = 50): Promise<void> {
    const box = await this.page.locator("canvas").boundingBox();
    const cellPx = box.width / this.twin.view().width;
    const pointOf = ([x, y]) => ({ x: box.x + (x + 0.5) * cellPx, y: box.y + (y + 0.5) * cellPx });
    await this.#phone.strokeAt(cells.map(pointOf), Date.now(), durationMs);
  }

  swipe(direction: string): Promise<void> {
    const [across, down] = STEPS[direction];
    return this.touch([
      [0, 0],
      [0.45 * across, 0.45 * down],
    ]);
  }

  async winByHints(): Promise<void> {
    for (let hint = this.twin.hint(100); hint; hint = this.twin.hint(100)) {
      const { action, x, y, direction } = hint;
      if (action === "swipe") this.twin.swipe(direction);
      else this.twin[action](x, y);
      if (action === "swipe") await this.swipe(direction);
      else await this.touch([[x, y]], action === "hold" ? 500 : 50);
    }
    await expect(this.status).toHaveText(`Moves: ${this.twin.measures().moves}. You won!`);
  }
}

test.describe("the installed package", () => {
  test.describe.configure({ mode: "default" });
  let project: Project;
  let site: string;
  const plain = createHttpServer((request, response) =>
    serveStatic(project.installed(""))(request, response, () => response.writeHead(404).end()),
  );

  test.beforeAll(async () => {
    await init();
    project = new Project();
    project.installAsBuilt();
    await once(plain.listen(LOOPBACK), "listening");
    site = `http://127.0.0.1:${plain.address().port}`;
  });

  test.afterAll(() => {
    plain.close();
    project.remove();
  });

  for (const id of ["mines?size=6x6&mines=6&seed=3", "sokoban?level=2", "slide?size=3x3&seed=1"]) {
    test(`wins ${id} on the example page, with one wasm and no bundler`, async ({ page }) => {
      const downloads: string[] = [];
      page.on("request", (request) => downloads.push(request.url()));
      const example = new Example(page);
      await example.open(`${site}/examples/page.html`, id);
      await example.winByHints();
      const wasm = downloads.filter((url) => url.endsWith(".wasm"));
      expect(wasm).toEqual([`${site}/pkg/${example.twin.view().game}/package/engine_bg.wasm`]);
    });
  }

  test("drags a box, undoes and restarts on the example page", async ({ page }) => {
    const example = new Example(page);
    await example.open(
      `${site}/examples/page.html`,
      encodeURI("sokoban?board=#######|#@$  .#|#######"),
    );
    const dragBox = () =>
      example.touch([
        [2, 1],
        [4, 1],
      ]);
    for (const button of ["Undo", "Restart"]) {
      await dragBox();
      await expect(example.status).toHaveText("Moves: 2");
      await page.getByRole("button", { name: button }).click();
      await expect(example.status).toHaveText("Moves: 0");
      await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
    }
  });

  test("steers a snake to its apple by the example page's frame loop", async ({ page }) => {
    const example = new Example(page);
    await page.clock.install();
    await example.open(`${site}/examples/page.html`, "snake?size=6x6&seed=1&goal=1&step=160");
    await page.clock.pauseAt(Date.now() + 60_000);
    const { twin } = example;
    while (twin.status() === "playing") {
      const { direction } = twin.hint(0);
      twin.swipe(direction);
      twin.tick(160);
      await example.swipe(direction);
      // Ten frames of the test's clock.
      await page.clock.runFor(160);
    }
    await page.clock.runFor(32);
    await expect(example.status).toHaveText("Score: 1. You won!");
  });

  const READ_AND_HINT = `
    import init, { Game, readBoard } from "fairsquare";
    await init();
    document.title = new Game(readBoard("1 2\\n0 3")).hint(100).reason;`;

  test("loads whole with one mapping", async ({ page }) => {
    const imports = { fairsquare: "/pkg/lib/engine.js" };
    project.write(
      "node_modules/fairsquare/whole.html",
      `<script type="importmap">${JSON.stringify({ imports })}</script>
       <script type="module">${READ_AND_HINT}</script>`,
    );
    await page.goto(`${site}/whole.html`);
    await expect(page).toHaveTitle("shortest-route");
  });

  test("needs no setting in a Vite project", async ({ page }) => {
    const html = readFileSync(project.installed("examples/page.html"), "utf8");
    const whole = `<script type="module">${READ_AND_HINT}</script>`;
    project.write("index.html", html.replace(/<script type="importmap">.*?<\/script>/s, whole));
    const config = { root: project.folder, configFile: false, logLevel: "error" } as const;
    await build(config);
    const built = await preview({ ...config, preview: LOOPBACK });
    const developing = await createServer({ ...config, server: LOOPBACK });
    try {
      await developing.listen();
      for (const { resolvedUrls } of [built, developing]) {
        const example = new Example(page);
        await example.open(resolvedUrls.local[0], "slide?board=1,2/0,3");
        await example.winByHints();
        await expect(page).toHaveTitle("shortest-route");
      }
    } finally {
      await page.close();
      await Promise.all([built.close(), developing.close()]);
    }
  });
});
