/** An error with a `code`, like those that the WebAssembly throws. */
export function refusal(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
