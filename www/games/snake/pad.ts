// The optional arrow buttons, which are fetched only for a player who wants them.
import { boolean } from "valibot";
import type { Direction } from "../../board/geometry";
import { setting } from "../../settings";
import { t } from "../../text";
import { element, fill } from "../../ui/dom";

export const padSetting = setting("snake.pad", boolean(), false);

export class Pad {
  readonly root = element("div", { class: "pad", role: "group", "aria-label": t.snake.pad });
  #loading: Promise<void> | undefined;

  constructor(private readonly steer: (shown: Direction) => void) {}

  update(): void {
    this.root.hidden = !padSetting.get();
    if (this.root.hidden) return;
    this.#loading ??= import("./arrows").then(({ arrowButtons }) =>
      fill(this.root, ...arrowButtons(this.steer)),
    );
  }
}
