/** The name of a page's build. It is `undefined` for a page that is not ours. */
export function revisionOf(page: Document): string | undefined {
  return page.querySelector<HTMLElement>("[data-revision]")?.dataset.revision;
}
