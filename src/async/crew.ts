// The workers that a program's evaluations share, and the order in which those take them.
import { WorkerClient } from '../jobs/worker-client.ts';
import { InputError } from '../params/input-error.ts';
import type { Reply, Report, Request, Send } from './messages.ts';

/** Each evaluation holds a whole land, so memory sets the limit on a large machine. */
const MOST_AT_ONCE = 8;
/** A worker that has nothing to do for this long is ended. Until then it spares the next call its start. */
const IDLE_MS = 5000;

export interface Thread {
  send: Send<Request>;
  /** Whether it keeps a Node process alive. */
  hold?(isHeld: boolean): void;
  terminate(): void;
}

/** A browser or Node. */
export interface Host {
  cores: number;
  start(hear: (reply: Reply) => void, crashed: (error: Error) => void): Thread;
}

/** One worker, which answers one request at a time. */
export class Member {
  private readonly client: WorkerClient<Thread>;
  private thread?: Thread;
  private hear?: (reply: Reply) => void;

  constructor(host: Host) {
    this.client = new WorkerClient((crashed) => {
      this.thread = host.start((reply) => this.hear?.(reply), crashed);
      return { api: this.thread, terminate: this.thread.terminate };
    });
  }

  ask<Value>(request: Request, transfer: ArrayBuffer[], onReport?: (report: Report) => void): Promise<Value> {
    const answer = this.client.run(
      (thread) =>
        new Promise<Value>((resolve, reject) => {
          this.hear = (reply) => {
            if (reply.kind === 'answer') resolve(reply.value as Value);
            else if (reply.kind === 'refusal') reject(new InputError(reply.message));
            else if (reply.kind === 'failure') reject(reply.error);
            else onReport?.(reply);
          };
          thread.hold?.(true);
          thread.send(request, transfer);
        }),
    );
    return answer.finally(() => {
      this.hear = undefined;
      this.thread?.hold?.(false);
    });
  }

  tell(request: Request, transfer: ArrayBuffer[]): void {
    this.thread?.send(request, transfer);
  }

  stop(): void {
    this.client.stop();
  }
}

export class Crew {
  private readonly idle = new Map<Member, ReturnType<typeof setTimeout>>();
  private readonly waiting = new Set<() => void>();
  private readonly size: number;
  private running = 0;

  constructor(private readonly host: Host) {
    this.size = Math.min(host.cores, MOST_AT_ONCE);
  }

  /**
   * Runs `task` when its turn comes. It is given its share of the cores, and may hire workers. If it fails or `signal`
   * aborts, they are ended at once.
   */
  async run<Value>(task: (cores: number, hire: () => Member) => Promise<Value>, signal: AbortSignal): Promise<Value> {
    await this.turn(signal);
    const hired: Member[] = [];
    const dismiss = () => {
      for (const member of hired) member.stop();
    };
    signal.addEventListener('abort', dismiss);
    try {
      signal.throwIfAborted();
      const value = await task(Math.floor(this.size / this.running), () => {
        signal.throwIfAborted();
        return hired[hired.push(this.hire()) - 1];
      });
      signal.throwIfAborted();
      for (const member of hired) this.rest(member);
      return value;
    } catch (error) {
      dismiss();
      throw signal.aborted ? signal.reason : error;
    } finally {
      signal.removeEventListener('abort', dismiss);
      this.running--;
      const [next] = this.waiting;
      next?.();
    }
  }

  private turn(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = () => {
        this.waiting.delete(start);
        reject(signal.reason);
      };
      const start = () => {
        this.waiting.delete(start);
        signal.removeEventListener('abort', leave);
        this.running++;
        resolve();
      };
      signal.throwIfAborted();
      signal.addEventListener('abort', leave);
      if (this.running < this.size) start();
      else this.waiting.add(start);
    });
  }

  private hire(): Member {
    const [member = new Member(this.host)] = this.idle.keys();
    clearTimeout(this.idle.get(member));
    this.idle.delete(member);
    return member;
  }

  private rest(member: Member): void {
    const timer = setTimeout(() => {
      this.idle.delete(member);
      member.stop();
    }, IDLE_MS);
    // A browser's timer is a number.
    timer.unref?.();
    this.idle.set(member, timer);
  }
}
