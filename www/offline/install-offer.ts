// A browser offers to install the app once, soon after the page loads, so the offer is kept.
import { signal } from "@preact/signals";

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const installOffer = signal<InstallOffer | undefined>(undefined);

export function keepInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Settings has the button, and nothing nags.
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
}
