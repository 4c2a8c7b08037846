import axe from "axe-core";
import { expect } from "./phone";

export async function expectNoViolations(page, where) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  // Colours are judged once they have stopped changing.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== "running"),
  );
  const { violations } = await page.evaluate("axe.run()");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  expect.soft(found, where).toEqual([]);
}
