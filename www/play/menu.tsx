// A sheet that lists tools, such as the ⋯ menu, and How to play.
import { useId } from "preact/hooks";
import type { GameName } from "../catalog";
import { t } from "../text";
import { Button, Icon } from "../ui/controls";
import { openSheet, type Sheet } from "../ui/sheet";
import type { GameModule, Tool } from "./contract";

export function openMenu(tools: readonly Tool[], title = t.play.menu): void {
  openSheet(title, (sheet) => <ToolList tools={tools} sheet={sheet} />);
}

/** Choosing a tool closes the sheet. */
export function ToolList({ tools, sheet }: { tools: readonly Tool[]; sheet: Sheet }) {
  const id = useId();
  return (
    <div class="list">
      {tools.map((tool, place) => (
        <Button
          key={place}
          class="item"
          disabled={tool.isDisabled}
          aria-describedby={tool.about && `${id}-${place}`}
          aria-pressed={tool.isOn}
          onPress={() => {
            sheet.close();
            tool.run(false);
          }}
        >
          <Icon path={tool.icon} />
          <span>
            {tool.label}
            {tool.about && (
              <small id={`${id}-${place}`} aria-hidden="true">
                {tool.about}
              </small>
            )}
          </span>
        </Button>
      ))}
    </div>
  );
}

export function openHelp(name: GameName, module: GameModule): void {
  const { steps, keys } = module.howToPlay();
  const pictures = new URL(`../games/${name}/help.svg`, import.meta.url).href;
  const positionOf = (place: number) => `${(100 * place) / (steps.length - 1)}% 0`;
  openSheet(t.play.howToPlay, () => (
    <>
      <ul class="help pictured">
        {steps.map((step, place) => (
          <li key={step}>
            <img src={pictures} alt="" style={{ objectPosition: positionOf(place) }} />
            {step}
          </li>
        ))}
      </ul>
      <p class="muted keys">{`${keys} ${t.play.keys}`}</p>
    </>
  ));
}
