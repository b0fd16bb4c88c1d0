interface Note {
  /** Seconds from now. */
  at: number;
  seconds: number;
  hertz: number;
  loudness: number;
}

interface Tone extends Note {
  wave?: OscillatorType;
  /** The pitch that it slides to. */
  to?: number;
  attack?: number;
  /** Cuts off what is above this pitch. */
  muffle?: number;
}

/** Every sound is made of these two: a tone, and a burst of noise. */
export class Instruments {
  private readonly hiss: AudioBuffer;

  constructor(readonly context: AudioContext) {
    this.hiss = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }

  tone({ wave = "sine", to, attack, muffle, ...note }: Tone): void {
    const source = new OscillatorNode(this.context, { type: wave, frequency: note.hertz });
    const start = this.context.currentTime + note.at;
    source.frequency.setValueAtTime(note.hertz, start);
    if (to) source.frequency.exponentialRampToValueAtTime(to, start + note.seconds);
    const filter = muffle
      ? new BiquadFilterNode(this.context, { frequency: muffle, Q: 4 })
      : undefined;
    this.sound(source, filter, note, attack);
  }

  noise({ sharpness = 3, attack, ...note }: Note & { sharpness?: number; attack?: number }): void {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true });
    const band = { type: "bandpass", frequency: note.hertz, Q: sharpness } as const;
    this.sound(source, new BiquadFilterNode(this.context, band), note, attack);
  }

  private sound(
    source: AudioScheduledSourceNode,
    filter: AudioNode | undefined,
    note: Note,
    attack = 0.002,
  ) {
    const start = this.context.currentTime + note.at;
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.loudness, start + attack);
    envelope.gain.exponentialRampToValueAtTime(note.loudness / 200, start + note.seconds);
    (filter ? source.connect(filter) : source).connect(envelope).connect(this.context.destination);
    source.start(start);
    source.stop(start + note.seconds);
  }
}
