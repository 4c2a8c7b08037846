// Some apps escape a link's `#` as `%23`, which makes the address part of the path.

/** What should have followed the `#`, given the path and query below the site's own folder. */
export function addressInPath(path: string): string | undefined {
  return /^(?:index\.html)?%(?:25)*23(.*)/.exec(path)?.[1];
}
