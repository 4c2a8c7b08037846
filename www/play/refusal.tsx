// Why a board was refused and where the trouble is, with any board that can stand in for it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gameNames, loadGameWords } from "../catalog";
import { detailsOf } from "../errors";
import { explain, t } from "../text";
import { explainWhere } from "../text/trouble";
import { Actions } from "../ui/controls";

interface RefusalProps {
  /** While there is none, nothing shows. */
  readonly error: unknown;
  open(id: string): void;
}

/** On a short screen a sheet scrolls to it. */
export function Refusal({ error, open }: RefusalProps) {
  const root = useRef<HTMLDivElement>(null);
  const [said, setSaid] = useState<{ error: unknown; text: string }>();
  useEffect(() => {
    if (error) inWords(error).then((text) => setSaid({ error, text }));
  }, [error]);
  const text = said?.error === error ? said?.text : undefined;
  useLayoutEffect(() => {
    if (text) root.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  const id = text && detailsOf(error)?.equivalent;
  return (
    <div ref={root} class="refusal" role="alert">
      {text && <p class="problem">{text}</p>}
      {id && <Actions actions={[{ label: t.reading.playEquivalent, run: () => open(id) }]} />}
    </div>
  );
}

/** The board may be of any game. If their words cannot be downloaded, the plain cause stands. */
function inWords(error: unknown): Promise<string> {
  return Promise.all(gameNames.map(loadGameWords)).then(
    () => explainWhere(error),
    () => explain(error),
  );
}
