// What a challenge's link opens: the cover of a race, or the comparison of two runs.
import type { Race, RaceRun } from "#full";
import { type GameName, titleOf } from "../catalog";
import { codedError } from "../errors";
import { racingAddress } from "../links/addresses";
import { playBoard } from "../links/board-link";
import { today } from "../links/calendar";
import { currentAddress, goBack, goTo, moveOnTo } from "../links/navigation";
import type { GameModule } from "../play/contract";
import { recogniseDaily } from "../play/daily/daily-board";
import { offerHelp } from "../play/help";
import { loadGame, readerOf } from "../play/load-game";
import { formatAmount, formatMeasure } from "../play/measures";
import { playerName } from "../play/race/send";
import { caveatOf, nameOf, outcomeFor, raceChart, verdictOf } from "../play/race/verdict";
import { withGame } from "../play/with-game";
import { noteOn } from "../storage/boards";
import { saveRace } from "../storage/changes";
import { hashOf } from "../storage/format";
import { readOrWarn } from "../storage/outbox";
import { races, type StoredRace } from "../storage/races";
import { slotsOf } from "../storage/saves";
import { explain, formatDate, t } from "../text";
import { actionRow, button, type Child, element } from "../ui/dom";
import { toast } from "../ui/toast";
import { waitFor } from "../ui/waiting";
import { artFor } from "./art";
import { page } from "./dom-page";
import { replayScreen } from "./replay";
import "./challenge.css";

/** Added to a challenge's address, with the place of a run, to watch that run. */
const WATCHING = /\/watch\/([01])$/;

interface Challenge {
  readonly race: Race;
  readonly name: GameName;
  readonly game: GameModule;
  /** What the board is called, and the date whose daily it is. */
  readonly title: string;
  readonly day: string | undefined;
  readonly stored: ReadonlyMap<string, StoredRace>;
}

export async function challengeScreen(address: string, signal: AbortSignal): Promise<HTMLElement> {
  const name = readerOf(address);
  const game = await loadGame(name);
  const race = game.engine.readChallenge(address.replace(WATCHING, ""));
  const stored = await readOrWarn((entries) => entries.all(races, race.key));
  const { game: start, day } = await recogniseDaily(
    name,
    game,
    new game.engine.Game(race.id),
    signal,
  );
  const title = withGame(start, () => game.titleOf?.(start) ?? game.modeName(race.mode));
  signal.throwIfAborted();
  const challenge = { race, name, game, title, day, stored };
  const watched = WATCHING.exec(address)?.[1];
  if (watched) return watch(challenge, Number(watched), signal);
  const screen = page(
    t.challenges.title,
    ...(race.verdict ? comparison(challenge) : cover(challenge)),
  );
  screen.classList.add("challenge", name);
  return screen;
}

/** A challenge that was sent is stored under its key; each rival's race has more after that. */
function storedKey(race: Race, place: number): string {
  return `${race.key}.${place}${hashOf(race.runs[place]?.name ?? "").toString(36)}`;
}

function storeAgainst(race: Race, place: number, more: Partial<StoredRace> = {}): void {
  const { key, game, mode, address, runs } = race;
  const { name = "", progress = [], save } = runs[place] ?? {};
  const rival = place === 0 ? { name, progress, save } : { name, progress: [] };
  saveRace(storedKey(race, place), {
    raceKey: key,
    game,
    mode,
    address,
    at: Date.now(),
    rival,
    ...more,
  });
}

function cover(challenge: Challenge): Child[] {
  const { race, name, day, stored } = challenge;
  const words = t.challenges;
  const [run] = race.runs;
  if (!run) return [];
  const isOwn = stored.has(race.key);
  const answer = stored.get(storedKey(race, 0))?.answer;
  if (!isOwn) storeAgainst(race, 0);
  const watchFirst = () => (isOwn || answer ? watchRun(0) : offerHelp(true, () => watchRun(0)));
  const start = () => waitFor(startRace(challenge)).catch((error) => toast(explain(error)));
  return [
    element(
      "div",
      { class: "race-cover" },
      element(
        "p",
        { class: "muted" },
        (run.isFinished ? words.toBeat : words.didNotFinish)(nameOf(run)),
      ),
      element("p", { class: "to-beat" }, resultOf(race, run)),
      about(challenge, caveatOf(run) ?? words.noHelp),
      artFor(name),
      element("p", { class: "muted" }, isOwn ? words.yourOwn : words.sameBoard),
      day &&
        element("p", {}, day === today() ? words.todaysBoard : words.dailyBoard(formatDate(day))),
      !race.isChecked && element("p", { class: "muted" }, words.unchecked),
    ),
    actionRow({ label: words.start, isPrimary: true, run: start }),
    answer && element("a", { class: "aside", href: `#${answer}` }, words.seeResult),
    run.save !== undefined && button({ class: "aside" }, watchFirst, words.watchFirst),
  ];
}

function comparison(challenge: Challenge): Child[] {
  const { race, stored } = challenge;
  const words = t.challenges;
  const wasRaced = stored.get(storedKey(race, 0))?.end !== undefined;
  const own =
    stored.has(race.key) && !wasRaced ? 0 : wasRaced && isOwnReply(challenge) ? 1 : undefined;
  if (own === 0) {
    const end = { outcome: outcomeFor(race, 0), isChecked: race.isChecked };
    storeAgainst(race, 1, { answer: race.address, end });
  }
  const sides = race.runs.map((run, place) =>
    element(
      "div",
      { class: "side" },
      element("p", { class: "muted" }, place === own ? t.result.you : nameOf(run)),
      element("b", {}, run.isFinished ? resultOf(race, run) : words.unfinished),
      element("small", { class: "muted" }, caveatOf(run) ?? words.noHelp),
      run.save !== undefined && button({ class: "aside" }, () => watchRun(place), words.watch),
    ),
  );
  return [
    element(
      "div",
      { class: "race-cover" },
      element("h2", {}, verdictOf(race, own)),
      about(challenge),
      element("div", { class: "sides" }, ...sides),
      raceChart(race, own),
      !race.isChecked && element("p", { class: "muted" }, words.unchecked),
    ),
    actionRow({ label: words.rematch, isPrimary: true, run: () => playBoard(race.rematchId) }),
    element("a", { class: "aside", href: "#challenges" }, words.all),
  ];
}

/** In a group, the reply may be a third player's to the same challenge. */
function isOwnReply({ race, stored }: Challenge): boolean {
  return (
    stored.get(storedKey(race, 0))?.answer === race.address ||
    race.runs[1]?.name === playerName.get()
  );
}

function about({ name, title }: Challenge, caveat?: string): HTMLElement {
  const parts = [titleOf(name), title, caveat];
  return element("p", { class: "muted" }, parts.filter(Boolean).join(" · "));
}

function resultOf({ decidedBy }: Race, { measures }: RaceRun): string {
  const figures = decidedBy.map((measure) =>
    (measure === "timeMs" ? formatMeasure : formatAmount)(measure, measures[measure] ?? 0),
  );
  return figures.join(", ");
}

function watchRun(place: number): void {
  goTo(`${currentAddress()}/watch/${place}`);
}

function watch(challenge: Challenge, place: number, signal: AbortSignal): Promise<HTMLElement> {
  const { race, name, stored } = challenge;
  const save = race.runs[place]?.save;
  if (save === undefined) throw codedError("no-replay");
  const isToRace = !race.verdict && !stored.has(race.key);
  if (isToRace) storeAgainst(race, 0, { hasWatched: true });
  const atEnd = { label: t.back, run: goBack };
  return replayScreen(
    name,
    { load: ({ Game }) => Game.restore(save), atEnd, isAgreed: !race.verdict },
    signal,
  );
}

/** Goes on with the attempt under way, or begins one that is apart from any other on the board. */
async function startRace({ race, name, game: { engine } }: Challenge): Promise<void> {
  const from = currentAddress();
  const key = storedKey(race, 0);
  const address = racingAddress(name, key);
  const [slots, note, stored] = await readOrWarn((entries) =>
    Promise.all([
      slotsOf(entries, name),
      noteOn(entries, name, race.boardKey),
      entries.get(races, key),
    ]),
  );
  if (from !== currentAddress()) return;
  storeAgainst(race, 0);
  const attempt = slots.find((slot) => slot.race?.key === key);
  const hasWatchedSince = stored?.hasWatched && !attempt?.race?.hadSeenBoard;
  if (attempt?.state === "underway" && !hasWatchedSince) return moveOnTo(address);
  const wasPlayed = slots.some(
    (slot) => slot.state !== "untouched" && slot.boardKeys.includes(race.boardKey),
  );
  const hadSeenBoard =
    wasPlayed || Object.values(note).some(Boolean) || stored?.hasWatched === true;
  const save = withGame(new engine.Game(race.id), (game) => {
    if (stored?.hasWatched) engine.markAssisted(game);
    return game.save();
  });
  moveOnTo(address, { attempt: { save, race: { key, hadSeenBoard } } });
}
