// A win's celebration: a few falling squares that hide nothing and catch no touch.
import { prefersStillness } from "../ui/theme";

const COLOURS = ["#5b8ff0", "#eda042", "#a66be8", "#43c987"];
const PIECES = 36;

export function throwConfetti(over: HTMLElement): void {
  if (prefersStillness()) return;
  const { width, height } = over.getBoundingClientRect();
  for (let count = 0; count < PIECES; count++) {
    const piece = Object.assign(document.createElement("i"), { className: "confetti" });
    piece.style.background = COLOURS[count % COLOURS.length] ?? "";
    const x = Math.random() * width;
    const drift = (Math.random() - 0.5) * 120;
    const fall = [
      { transform: `translate(${x}px, -16px)`, opacity: 1 },
      { opacity: 1, offset: 0.7 },
      {
        transform: `translate(${x + drift}px, ${height * 0.8}px) rotate(${drift * 9}deg)`,
        opacity: 0,
      },
    ];
    const timing = { duration: 1000 + Math.random() * 700, delay: Math.random() * 350 };
    over.append(piece);
    piece.animate(fall, { ...timing, easing: "ease-in" }).onfinish = () => piece.remove();
  }
}
