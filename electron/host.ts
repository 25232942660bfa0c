import fs from 'node:fs';
import { PlyscopeError } from '../shared/core/errors';
import { GAMES, OWN_GAMES, TREES } from '../shared/games';
import { isOwn } from '../shared/graph/model/move-graph';
import { checkChoice } from '../shared/graph/service/open';
import { costOf } from '../shared/graph/solver/budget';
import {
  failureOf,
  isJob,
  parseRequest,
  type Params,
  type Reply,
  type Request,
} from '../shared/protocol';
import type { Saved } from '../shared/study/methods';
import { draftOf, writeAtomically } from './storage/files';
import type { Platform } from './storage/platform';
import { Studies } from './storage/studies';
import { availableBytes } from './worker/memory';
import { SolverThread } from './worker/thread';

/** A page that vanishes cannot close its games, so the one unused longest makes way. */
const MAX_SESSIONS = 8;
/** The next spare thread waits, so that it does not compete with the game being drawn. */
const SPARE_DELAY_MS = 500;

/** Answers the page's calls, with a solver thread for each open game. */
export class Host {
  readonly studies: Studies;
  private readonly sessions = new Map<string, SolverThread>();
  private readonly drafts = new Set<string>();
  /** Started ahead of need, so that a solve does not wait for a thread to load. */
  private spare: SolverThread | null;
  private spareTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly workerScript: string,
    private readonly platform: Platform,
  ) {
    this.studies = new Studies(platform);
    this.spare = new SolverThread(workerScript);
  }

  async call(method: unknown, params: unknown): Promise<Reply> {
    try {
      return { value: await this.perform(parseRequest(method, params)) };
    } catch (error) {
      return { error: failureOf(error) };
    }
  }

  async closeSessions(): Promise<void> {
    await Promise.all([...this.sessions.keys()].map((session) => this.close(session)));
  }

  async dispose(): Promise<void> {
    const { spare } = this;
    this.spare = null;
    clearTimeout(this.spareTimer);
    for (const draft of this.drafts) fs.rmSync(draft, { force: true });
    await Promise.all([spare?.close(), this.closeSessions()]);
  }

  private async perform(request: Request): Promise<unknown> {
    if (isJob(request))
      return this.anyThread(request.params.session).run({
        method: 'job',
        request,
        availableBytes: availableBytes(),
      });
    switch (request.method) {
      case 'games':
        return [...GAMES, ...OWN_GAMES].map(({ listing }) => listing);
      case 'cost': {
        const { choice } = request.params;
        // Nothing is known of a user's own game until a worker has loaded it.
        if (isOwn(choice)) return null;
        return costOf(checkChoice(choice, availableBytes()).estimate(choice.from));
      }
      case 'open':
        return this.open(request.params);
      case 'trees':
        return TREES.map(({ listing }) => listing);
      case 'openTree': {
        const { session, source } = request.params;
        return this.anyThread(session).run({
          method: 'openTree',
          source,
          availableBytes: availableBytes(),
        });
      }
      case 'close':
        return this.close(request.params.session);
      case 'progress':
        return this.sessions.get(request.params.session)?.progress ?? null;
      case 'cancel':
        this.sessions.get(request.params.session)?.cancel();
        return null;
      case 'export':
        return this.export(request.params);
      case 'save':
        return this.save(request.params);
      case 'restore':
        return this.studies.restore(request.params);
      case 'keep':
        return this.studies.keep(request.params);
      case 'openStudy':
        return this.studies.open(request.params);
      case 'saveStudy':
        return this.studies.save(request.params);
      default:
        return this.thread(request.params.session).run(request);
    }
  }

  private thread(session: string): SolverThread {
    const thread = this.sessions.get(session);
    if (!thread) throw new PlyscopeError('closed', 'That game has been closed.');
    this.sessions.delete(session);
    this.sessions.set(session, thread);
    return thread;
  }

  private startThread(session: string): SolverThread {
    void this.close(session);
    const [oldest] = this.sessions.keys();
    if (this.sessions.size >= MAX_SESSIONS) void this.close(oldest);
    const thread =
      this.spare && !this.spare.ended ? this.spare : new SolverThread(this.workerScript);
    this.spare = null;
    clearTimeout(this.spareTimer);
    this.spareTimer = setTimeout(
      () => (this.spare = new SolverThread(this.workerScript)),
      SPARE_DELAY_MS,
    );
    this.sessions.set(session, thread);
    return thread;
  }

  /** For work that needs nothing from before, so that a thread that has died can simply be replaced. */
  private anyThread(session: string): SolverThread {
    return this.sessions.get(session)?.ended === null
      ? this.thread(session)
      : this.startThread(session);
  }

  private async open({ session, choice }: Params<'open'>): Promise<unknown> {
    const available = availableBytes();
    if (!isOwn(choice)) checkChoice(choice, available);
    const thread = this.startThread(session);
    try {
      return await thread.run({ method: 'open', choice, availableBytes: available });
    } catch (error) {
      if (this.sessions.get(session) === thread) await this.close(session);
      throw error;
    }
  }

  private async close(session: string): Promise<null> {
    const thread = this.sessions.get(session);
    this.sessions.delete(session);
    await thread?.close();
    return null;
  }

  private async export({ session, name, request }: Params<'export'>): Promise<Saved> {
    const thread = this.thread(session);
    const destination = await this.platform.destination(name);
    if (!destination) return null;
    const draft = draftOf(destination.file);
    this.drafts.add(draft);
    try {
      await thread.run({ method: 'export', request, file: destination.file });
      return destination.saved;
    } finally {
      this.drafts.delete(draft);
      // A thread that was ended part-way could not tidy up.
      if (thread.ended) await thread.close().then(() => fs.promises.rm(draft, { force: true }));
    }
  }

  private async save({ name, bytes }: Params<'save'>): Promise<Saved> {
    const destination = await this.platform.destination(name);
    if (destination) writeAtomically(destination.file, bytes);
    return destination?.saved ?? null;
  }
}
