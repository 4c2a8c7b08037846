/** Opens the file picker from a button that is not a `FilePicker`, such as a card's. */
export function pickPhoto(onPick: (file: File) => void): void {
  const attributes = { type: "file", accept: "image/*", hidden: true };
  const input = Object.assign(document.createElement("input"), attributes);
  const finish = () => {
    const [file] = input.files ?? [];
    input.remove();
    if (file) onPick(file);
  };
  input.addEventListener("change", finish);
  input.addEventListener("cancel", finish);
  // Safari can discard an input that is not in the page while its picker is open.
  document.body.append(input);
  input.click();
}
