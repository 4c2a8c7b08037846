// The row of labelled buttons under the thumb.
import { useRef } from "preact/hooks";
import { Icon } from "../ui/controls";
import type { Tool } from "./contract";

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 90;

/** A button keeps its place as its tool changes, and so the focus and a finger that holds it. */
export function Toolbar({ tools, kind }: { tools: readonly Tool[]; kind: string }) {
  return (
    <div class={kind}>
      {tools.map((tool, place) => (
        <ToolButton key={place} tool={tool} />
      ))}
    </div>
  );
}

function ToolButton({ tool }: { tool: Tool }) {
  const hold = useRef({ tool, timer: 0, hasRepeated: false }).current;
  hold.tool = tool;
  const stopRepeating = () => clearTimeout(hold.timer);
  const repeatAfter = (delayMs: number, button: HTMLElement) => {
    stopRepeating();
    hold.timer = window.setTimeout(() => {
      if (hold.tool.isDisabled || !button.isConnected) return;
      hold.hasRepeated = true;
      hold.tool.run(true);
      repeatAfter(REPEAT_MS, button);
    }, delayMs);
  };
  return (
    <button
      type="button"
      aria-pressed={tool.isOn}
      // Unlike `disabled`, this does not throw the keyboard's focus away.
      aria-disabled={tool.isDisabled || undefined}
      aria-keyshortcuts={tool.key === " " ? "Space" : tool.key}
      onPointerDown={({ isPrimary, currentTarget }) => {
        hold.hasRepeated = false;
        if (!tool.repeats || !isPrimary) return;
        repeatAfter(FIRST_REPEAT_MS, currentTarget);
        // A second finger makes this one half of a pinch.
        addEventListener("pointerdown", stopRepeating, { once: true, capture: true });
      }}
      onPointerUp={stopRepeating}
      onPointerCancel={stopRepeating}
      onPointerLeave={stopRepeating}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        const endsAHold = hold.hasRepeated && detail > 0;
        if (!endsAHold && !hold.tool.isDisabled) hold.tool.run(false);
      }}
    >
      <Icon path={tool.icon} />
      <span>{tool.label}</span>
    </button>
  );
}
