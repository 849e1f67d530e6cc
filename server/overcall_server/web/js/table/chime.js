/** One soft note. */

/** @type {AudioContext | undefined} */
let audio;

export function chime() {
  audio ??= new AudioContext();
  audio.resume();
  const now = audio.currentTime;
  const [note, fade] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio)];
  fade.gain.setValueAtTime(0.15, now).exponentialRampToValueAtTime(0.001, now + 0.6);
  note.connect(fade).connect(audio.destination);
  note.start(now);
  note.stop(now + 0.6);
}
