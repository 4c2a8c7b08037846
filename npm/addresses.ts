// Where a listening server can be reached: from this computer, and from a phone.
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

/** The interfaces of containers, virtual machines and tunnels, which a phone is not on. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|tailscale|wg)|virtual|vmware/i;

const isEveryInterface = (address: string) => address === "::" || address === "0.0.0.0";
const isLoopback = (address: string) => address === "::1" || address.startsWith("127.");

function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
}

export function localUrl({ address, port }: AddressInfo): string {
  return urlOf(isEveryInterface(address) ? "localhost" : address, port);
}

/** The addresses that a phone on the same network could open, the likeliest first. */
export function networkUrls(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): string[] {
  if (isLoopback(address)) return [];
  if (!isEveryInterface(address)) return [urlOf(address, port)];
  const isVirtual = (name: string) => Number(VIRTUAL_INTERFACE.test(name));
  return Object.keys(interfaces)
    .sort((first, second) => isVirtual(first) - isVirtual(second))
    .flatMap((name) => interfaces[name] ?? [])
    .filter((entry) => entry.family === "IPv4" && !entry.internal)
    .filter((entry) => !entry.address.startsWith("169.254."))
    .map((entry) => urlOf(entry.address, port));
}
