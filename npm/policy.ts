/**
 * The content security policy. The page carries it in a `<meta>` tag, so that it holds on any
 * static host; where it is also sent as a header, it covers the workers.
 */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** What every answer carries, from our server or by the `_headers` file. */
export const SITE_HEADERS = {
  "Content-Security-Policy": CONTENT_POLICY,
  "X-Content-Type-Options": "nosniff",
};

/** A name with a hash in it never changes its contents; any other file may at any time. */
export const CACHE_FOR_GOOD = "public, max-age=31536000, immutable";
