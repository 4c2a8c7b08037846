// The screens that lead to the games, and need none of their wasm.
export { dayScreen } from "./daily/day";
export { homeScreen } from "./home";
