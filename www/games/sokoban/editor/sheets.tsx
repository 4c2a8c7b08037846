// The editor's small sheets.
import { clamp, type Size } from "../../../board/geometry";
import { Actions } from "../../../ui/controls";
import { openSheet } from "../../../ui/sheet";
import { LONGEST_LABEL, ownAuthor } from "./drafts";
import { editorWords } from "./text";

interface TextFieldProps {
  readonly label: string;
  readonly initial: string;
  onInput(value: string): void;
}

export function TextField({ label, initial, onInput }: TextFieldProps) {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        defaultValue={initial}
        maxLength={LONGEST_LABEL}
        onInput={({ currentTarget }) => onInput(currentTarget.value.trim())}
      />
    </label>
  );
}

export function openDetails(title: string, rename: (title: string) => void): void {
  const [words, author] = [editorWords(), ownAuthor.get()];
  openSheet(words.details, (sheet) => (
    <>
      <TextField label={words.title} initial={title} onInput={rename} />
      <TextField label={words.author} initial={author} onInput={ownAuthor.set} />
      <Actions actions={[{ label: words.done, isPrimary: true, run: sheet.close }]} />
    </>
  ));
}

export function openSize(present: Size, resize: (size: Size) => void): void {
  const words = editorWords();
  const size = { width: present.width, height: present.height };
  const finish = () => {
    sheet.close();
    resize(size);
  };
  const sheet = openSheet(words.size, () => (
    <>
      <p class="muted">{words.aboutSize}</p>
      {(["width", "height"] as const).map((side) => (
        <label key={side} class="field">
          {words[side]}
          <input
            type="number"
            inputMode="numeric"
            defaultValue={present[side]}
            onInput={({ currentTarget: { valueAsNumber } }) => {
              // The engine refuses a size past its limit, and says so.
              size[side] = clamp(Math.round(valueAsNumber) || present[side], 0, 99_999);
            }}
          />
        </label>
      ))}
      <Actions actions={[{ label: words.done, isPrimary: true, run: finish }]} />
    </>
  ));
}

export function openEditorHelp(): void {
  const { help, steps, keys } = editorWords();
  openSheet(help, () => (
    <>
      <ul class="help">
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
      <p class="muted keys">{keys}</p>
    </>
  ));
}
