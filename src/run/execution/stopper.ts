/** Stops a run without discarding the replies in flight, which are already paid for. */
export class Stopper {
  private readonly stopping = new AbortController();
  private readonly aborting = new AbortController();
  private inFlight = 0;

  /** Aborted when no new work may start. */
  readonly stopped: AbortSignal = this.stopping.signal;
  /** Aborted when no call in flight is worth waiting for. */
  readonly aborted: AbortSignal = this.aborting.signal;

  stop(reason: unknown): void {
    this.stopping.abort(reason);
    this.abortIfIdle();
  }

  /** Also abandons the calls in flight. */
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

  /** Wakes the episodes that are backing off. */
  private abortIfIdle(): void {
    if (this.stopped.aborted && this.inFlight === 0) this.aborting.abort(this.stopped.reason);
  }
}
