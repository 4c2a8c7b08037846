// The installed package in other people's pages.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { expect, type Page, test } from "@playwright/test";
import serveStatic from "serve-static";
import { build, createServer, preview } from "vite";
import { Project } from "../package/project";

async function playToTheEnd(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(page.getByRole("status")).toHaveText("Moves: 0");
  await page.evaluate(() => {
    for (let move = 0; move < 31; move++) document.querySelector<HTMLElement>("#hint").click();
  });
  await expect(page.getByRole("status")).toHaveText(/^Moves: \d+\. Solved!$/);
}

test("the example page plays with one mapping, and in a Vite project with none", async ({
  page,
}) => {
  const project = new Project();
  const plain = createHttpServer((request, response) =>
    serveStatic(project.installed(""))(request, response, () => response.writeHead(404).end()),
  );
  const loopback = { host: "127.0.0.1", port: 0 };
  const config = { root: project.folder, configFile: false, logLevel: "error" } as const;
  const servers: { close(): unknown }[] = [plain];
  try {
    project.installAsBuilt();
    await once(plain.listen(loopback), "listening");
    await playToTheEnd(page, `http://127.0.0.1:${plain.address().port}/examples/page.html`);

    const example = readFileSync(project.installed("examples/page.html"), "utf8");
    project.write("index.html", example.replace(/<script type="importmap">.*?<\/script>/s, ""));
    await build(config);
    const built = await preview({ ...config, preview: loopback });
    const developing = await createServer({ ...config, server: loopback });
    servers.push(built, developing);
    await developing.listen();
    for (const { resolvedUrls } of [built, developing])
      await playToTheEnd(page, resolvedUrls.local[0]);
  } finally {
    await page.close();
    for (const server of servers) await server.close();
    project.remove();
  }
});
