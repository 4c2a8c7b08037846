// Short synthesised sounds and vibrations, each behind its switch.
import { settings } from "../settings";
import { afterFrame } from "./later";

/** Each cue's notes in hertz, and its vibration in milliseconds. */
const cues = {
  tap: { notes: [520], buzz: 0 },
  push: { notes: [196], buzz: 0 },
  mark: { notes: [740], buzz: 25 },
  score: { notes: [660, 880], buzz: 10 },
  warn: { notes: [311, 262], buzz: 40 },
  win: { notes: [523, 659, 784, 1047], buzz: 60 },
  lose: { notes: [294, 220, 147], buzz: 150 },
};
const NOTE_SECONDS = 0.09;
const LOUDNESS = 0.12;

let audio: AudioContext | undefined;

/** It comes with the frame that shows its cause. It may be raised by some semitones. */
export function cue(name: keyof typeof cues, semitones = 0): void {
  afterFrame(() => play(name, 2 ** (semitones / 12)));
}

function play(name: keyof typeof cues, pitch: number): void {
  const { notes, buzz } = cues[name];
  // Chrome logs an error for a vibration before the first tap.
  const mayVibrate = "vibrate" in navigator && navigator.userActivation?.hasBeenActive;
  if (buzz > 0 && mayVibrate && settings.vibration.get()) navigator.vibrate(buzz);
  if (audio?.state !== "running" || !settings.sound.get()) return;
  for (const [place, hertz] of notes.entries())
    playNote(audio, hertz * pitch, place * NOTE_SECONDS);
}

function playNote(context: AudioContext, hertz: number, delaySeconds: number): void {
  const start = context.currentTime + delaySeconds;
  const end = start + NOTE_SECONDS * 1.6;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const fade = new GainNode(context);
  fade.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(fade).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

/** Opening the speaker takes several frames, which the first move should not wait for. */
export function prepareAudio(): void {
  if (settings.sound.get() && "AudioContext" in window) audio ??= new AudioContext();
}

/** A touch unlocks audio only on release, and a phone call locks it again. */
function unlockAudio(): void {
  prepareAudio();
  if (settings.sound.get() && audio?.state !== "running") audio?.resume().catch(() => {});
}

addEventListener("pointerup", unlockAudio);
addEventListener("keydown", unlockAudio);
