/** The table's sounds, synthesised on the spot. */

import { pref } from "./prefs.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {AudioContext} context @param {number} at @param {number} length @param {number} volume */
function envelope(context, at, length, volume) {
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, at);
  gain.gain.linearRampToValueAtTime(volume, at + Math.min(0.006, length / 4));
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  gain.connect(context.destination);
  return gain;
}

/** A note. @param {number} at @param {number} frequency @param {number} length */
function note(at, frequency, length, volume = 0.1) {
  if (!audio) return;
  const source = new OscillatorNode(audio, { frequency, type: "triangle" });
  source.connect(envelope(audio, at, length, volume));
  source.start(at);
  source.stop(at + length);
}

/** Filtered noise: paper, felt and clay. @param {number} at @param {number} frequency @param {number} length */
function rustle(at, frequency, length, volume = 0.25, Q = 0.8) {
  if (!audio) return;
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
  source.connect(filter).connect(envelope(audio, at, length, volume));
  source.start(at, Math.random() / 5, length);
}

/** @param {number} at */
function clink(at) {
  rustle(at, 3600 + Math.random() * 900, 0.045, 0.9, 9);
  rustle(at + 0.035, 5200, 0.03, 0.45, 9);
}

/** @param {number} at @param {number[]} frequencies @param {number} step */
function tune(at, frequencies, step, length = 0.4, volume = 0.09) {
  for (const [i, frequency] of frequencies.entries()) note(at + i * step, frequency, length, volume);
}

/** @satisfies {Record<string, (at: number) => void>} */
const SOUNDS = {
  deal: (at) => rustle(at, 2600, 0.11),
  flip: (at) => rustle(at, 1500, 0.07, 0.35),
  place: (at) => rustle(at, 520, 0.07, 0.7, 2),
  fold: (at) => rustle(at, 900, 0.26, 0.2),
  chip: clink,
  chips: (at) => [0, 0.06, 0.1, 0.18].map((gap) => clink(at + gap)),
  check: (at) => tune(at, [130, 120], 0.13, 0.08, 0.35),
  win: (at) => tune(at, [523, 659, 784], 0.09),
  jackpot: (at) => tune(at, [523, 659, 784, 1047, 784, 1047, 1319, 1568], 0.1, 0.55),
  lose: (at) => tune(at, [247, 196], 0.13, 0.3, 0.06),
  turn: (at) => tune(at, [660, 880], 0.11, 0.3, 0.07),
  error: (at) => tune(at, [180, 150], 0.09, 0.12),
  tick: (at) => rustle(at, 2000, 0.025, 0.5, 6),
  reel: (at) => [0, 0.05, 0.11, 0.18, 0.27, 0.38].map((gap) => rustle(at + gap, 1300, 0.03, 0.6, 5)),
};

/** @param {keyof typeof SOUNDS} name @param {number} [delay] in milliseconds */
export function play(name, delay = 0) {
  if (audio?.state === "running" && pref("sound", true)) SOUNDS[name](audio.currentTime + delay / 1000);
}

// Browsers allow sound only after a gesture, and phones suspend it again in the background.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!pref("sound", true) || !("AudioContext" in window)) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}
