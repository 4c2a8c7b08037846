// A browser offers to install the app once, soon after the page loads, so the offer is kept.

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const install: { offer?: InstallOffer } = {};

export function keepInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Settings has the button, and nothing nags.
    event.preventDefault();
    install.offer = event as InstallOffer;
  });
}
