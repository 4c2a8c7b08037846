import type { ComponentChildren } from "preact";
import { canGoBack, goBack } from "../links/navigation";
import { t } from "../text";
import { Button, Icon } from "../ui/controls";
import { icons } from "../ui/icons";
import "./page.css";

interface PageProps {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A plain screen that scrolls, under a title and a back arrow. */
export function Page({ title, class: kind = "", children }: PageProps) {
  return (
    <main class={`page ${kind}`}>
      <header class="bar">
        <Button class="round" aria-label={t.back} inert={!canGoBack()} onPress={goBack}>
          <Icon path={icons.back} />
        </Button>
        <h1 tabIndex={-1}>{title}</h1>
      </header>
      {children}
    </main>
  );
}
