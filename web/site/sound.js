// Web Audio. Browsers allow sound only after the visitor's first input.

/** Smooths the steps of a fade, which come once a frame. */
const GLIDE_SECONDS = 0.02;

/** @type {{ context: AudioContext, output: AudioNode } | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const decoded = new Map();
/** @type {Map<string, { source: AudioBufferSourceNode, gain: GainNode }>} */
const loops = new Map();

export function startSoundOnInput() {
  for (const input of ["keydown", "mousedown", "touchend"]) {
    addEventListener(input, (event) => event.isTrusted && wake(), { capture: true });
  }
  // A pad shows itself at its first press, which most browsers count as input.
  addEventListener("gamepadconnected", wake);
  navigator.mediaDevices?.addEventListener("devicechange", () => speaker && wake());
  // A hidden tab gets no frames, so its music would play on for ever.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && speaker?.context.state === "running") speaker.context.suspend();
    else if (speaker) wake();
  });
}

function wake() {
  if (!speaker || speaker.context.state === "closed") {
    const context = new AudioContext();
    // Its device has failed or gone. The next input or device opens another.
    context.addEventListener("error", () => context.close());
    // The game sets each loop's volume every frame, which starts it again.
    loops.clear();
    // The limiter keeps a pile-up of meteors from clipping.
    const output = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20 });
    output.connect(context.destination);
    speaker = { context, output };
  }
  if (!document.hidden) speaker.context.resume();
}

export function silence() {
  for (const name of loops.keys()) setLoop(name, new Uint8Array(), 0);
}

/**
 * Starts a sound as soon as it is decoded. A browser that cannot decode it plays nothing.
 * @param {NonNullable<typeof speaker>} speaker
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 */
function startVoice({ context, output }, name, file, volume) {
  const samples =
    decoded.get(name) ?? context.decodeAudioData(file.slice().buffer).catch(() => null);
  decoded.set(name, samples);

  const source = new AudioBufferSourceNode(context);
  const gain = new GainNode(context, { gain: volume });
  source.connect(gain).connect(output);
  samples.then((buffer) => {
    source.buffer = buffer;
    source.start();
  });
  return { source, gain };
}

/**
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 * @param {number} pitch
 */
export function playEffect(name, file, volume, pitch) {
  if (speaker?.context.state !== "running") return;
  startVoice(speaker, name, file, volume).source.playbackRate.value = pitch;
}

/**
 * Starts a loop or changes its volume. A volume of zero ends it.
 * @param {string} name
 * @param {Uint8Array} file
 * @param {number} volume
 */
export function setLoop(name, file, volume) {
  if (!speaker || speaker.context.state === "closed") return;
  const playing = loops.get(name);
  if (playing && volume > 0) {
    playing.gain.gain.setTargetAtTime(volume, speaker.context.currentTime, GLIDE_SECONDS);
  } else if (playing) {
    playing.source.loop = false;
    playing.gain.disconnect();
    loops.delete(name);
  } else if (volume > 0) {
    const voice = startVoice(speaker, name, file, volume);
    voice.source.loop = true;
    loops.set(name, voice);
  }
}
