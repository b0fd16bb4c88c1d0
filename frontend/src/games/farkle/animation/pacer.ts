import type { FarkleState, TableEvent } from "@/protocol";
import type { Sound } from "@/kit/sound";
import {
  stepsOf,
  isMove,
  isWrittenIn,
  stillScene,
  type Step,
  type Change,
  type Scene,
} from "./steps";

/** With more moves than this waiting to be shown, all but the newest are skipped. */
const MOST_BEHIND = 3;

interface PacerHooks {
  show(scene: Scene): void;
  tell(events: TableEvent[], state: FarkleState): void;
  play(sound: Sound): void;
  /** Whether this browser made the move. */
  isMine(change: Change): boolean;
  hidden(): boolean;
  reducedMotion(): boolean;
}

/** Shows each change as a run of steps, at a pace that the eye can follow. */
export class Pacer {
  private scene: Scene;
  private state: FarkleState;
  private waiting: Change[] = [];
  private steps: Step[] = [];
  private current?: { step: Step; timer: ReturnType<typeof setTimeout> };

  constructor(
    state: FarkleState,
    private readonly hooks: PacerHooks,
  ) {
    this.state = state;
    this.scene = stillScene(state);
  }

  push(change: Change): void {
    this.waiting.push(change);
    if (this.hooks.hidden()) this.skip(this.waiting.length);
    this.advance();
  }

  /** A tap ends whatever only lingers to be looked at. */
  dismiss(): void {
    if (!this.current?.step.lingers) return;
    this.stop();
    this.advance();
  }

  /** Skips whatever stands between the player and their move. */
  catchUp(): void {
    // Opening dice never make a scene busy, yet it may still show the step before.
    const isBehind = this.scene.busy || this.scene.state.step !== this.state.step;
    if (!isBehind && !this.movesWaiting().length) return;
    this.skip(this.waiting.length);
    this.advance();
  }

  stop(): void {
    clearTimeout(this.current?.timer);
    this.current = undefined;
  }

  private movesWaiting(): Change[] {
    return this.waiting.filter((change, place) =>
      isMove(change, this.waiting[place - 1]?.state ?? this.state),
    );
  }

  /** What is skipped still goes into the log. */
  private skip(count: number): void {
    this.stop();
    for (const step of this.steps.splice(0)) this.hooks.tell(step.events, this.state);
    for (const { events, state } of this.waiting.splice(0, count)) {
      this.hooks.tell(events, state);
      this.state = state;
    }
  }

  private hasNews(): boolean {
    return Boolean(this.current?.step.news) || this.steps.some((step) => step.news);
  }

  private advance(): void {
    if (this.movesWaiting().length > MOST_BEHIND && !this.hasNews())
      this.skip(this.waiting.length - 1);
    if (this.current?.step.lingers) this.linger();
    while (!this.current) {
      const step = this.steps.shift();
      if (step) {
        this.perform(step);
        continue;
      }
      const change = this.waiting.shift();
      if (!change) return this.show(stillScene(this.state));
      this.steps = stepsOf(this.state, change);
      this.state = change.state;
    }
  }

  /**
   * A lingering scene stays through chat and comings and goings. My own move, a typed entry or a
   * backlog ends it.
   */
  private linger(): void {
    const moves = this.movesWaiting();
    const backlog = moves.length > 1 && !this.current?.step.news;
    if (backlog || moves.some((move) => this.hooks.isMine(move) || isWrittenIn(move)))
      return this.stop();
    while (!this.steps.length && this.waiting[0] && this.waiting[0] !== moves[0]) {
      const { events, state } = this.waiting.shift()!;
      this.state = state;
      this.hooks.tell(events, state);
      this.show({ ...this.scene, state });
    }
  }

  private perform(step: Step): void {
    this.hooks.tell(step.events, this.state);
    if (step.sound) this.hooks.play(step.sound);
    if (!step.ms || (step.motion && this.hooks.reducedMotion())) return;
    this.show(step.scene);
    const timer = setTimeout(() => {
      this.current = undefined;
      this.advance();
    }, step.ms);
    this.current = { step, timer };
    if (step.lingers) this.linger();
  }

  private show(scene: Scene): void {
    this.scene = scene;
    this.hooks.show(scene);
  }
}
