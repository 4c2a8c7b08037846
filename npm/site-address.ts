/** The site's public address, as the link-preview tags need it: whole, and ending in a slash. */
export function siteAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.protocol.startsWith("http")) {
    throw new Error(`the site's address must be like https://example.org/games/, not "${text}"`);
  }
  return url.origin + url.pathname.replace(/\/?(index\.html)?$/, "/");
}

/** The page with the tags that chat apps read pointing at this address. */
export function withSiteAddress(html: string, address: string): string {
  const picture = `${siteAddress(address)}preview.png`.replaceAll("&", "&amp;");
  return html.replace(/(?<=property="og:image" content=")[^"]*/, () => picture);
}
