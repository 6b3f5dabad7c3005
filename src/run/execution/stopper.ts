/** Stops a run without throwing away the replies that are already being paid for. */
export class Stopper {
  private readonly stopping = new AbortController();
  private readonly aborting = new AbortController();
  private inFlight = 0;

  /** Aborted when nothing new may begin. Its reason is why the run stopped. */
  readonly stopped: AbortSignal = this.stopping.signal;
  /** Aborted when there is nothing left worth waiting for. */
  readonly aborted: AbortSignal = this.aborting.signal;

  stop(reason: unknown): void {
    this.stopping.abort(reason);
    this.abortIfIdle();
  }

  /** Gives up on the calls in flight too. */
  abort(reason: unknown): void {
    this.stopping.abort(reason);
    this.aborting.abort(this.stopped.reason);
  }

  callBegins(): void {
    this.stopped.throwIfAborted();
    this.inFlight++;
  }

  callEnds(): void {
    this.inFlight--;
    this.abortIfIdle();
  }

  /** This wakes the episodes that are only backing off. */
  private abortIfIdle(): void {
    if (this.stopped.aborted && this.inFlight === 0) this.aborting.abort(this.stopped.reason);
  }
}
