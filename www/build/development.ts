// What differs on the development server, which `cargo xtask dev` starts.
import type { Plugin } from "vite";

export function development(): Plugin {
  return {
    name: "development",
    // Vite ends when its input does, but notices that only if the input is being read.
    configureServer: () => void process.stdin.resume(),
    // The policy would block this server's styles, which are inline.
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace(/<meta [^>]*%CONTENT_POLICY%[^>]*>/, ""),
    },
  };
}
