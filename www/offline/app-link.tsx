// The app's own address, for a friend's phone.
import { t } from "../text";
import { TextOffer } from "../ui/export";
import { QrCode } from "../ui/qr-code";
import { openSheet } from "../ui/sheet";

export function showAppLink(): void {
  const words = t.install;
  const link = new URL(".", location.href).href;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  openSheet(words.shareApp, () => (
    <>
      <QrCode text={link} label={words.qrLabel} />
      {isLocal && <p class="muted">{words.isLocal}</p>}
      <TextOffer title={words.link} text={link} />
    </>
  ));
}
