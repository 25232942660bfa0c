import fs from 'node:fs';
import { badInput, PlyscopeError } from '../shared/core/errors';
import { GAMES, OWN_GAMES, TREES } from '../shared/games';
import { ownBoardGame } from '../shared/games/boards/own';
import type { Estimate } from '../shared/graph/model/definition';
import type { Overview } from '../shared/graph/results';
import { needsLoading } from '../shared/graph/model/move-graph';
import { graphService } from '../shared/graph/service';
import { subgameRoot } from '../shared/graph/service/exports';
import { costOf, subgameBytes } from '../shared/graph/solver/budget';
import type { PositionRef } from '../shared/graph/drawing/drawing';
import {
  failureOf,
  isJob,
  isStudyRequest,
  parseRequest,
  type Asked,
  type Params,
  type Reply,
  type Request,
  type Result,
} from '../shared/protocol';
import { strategicService } from '../shared/strategic/service';
import type { Saved } from '../shared/study/methods';
import { draftOf } from './storage/drafts';
import { writeAtomically } from './storage/files';
import type { Destination, Platform } from './storage/platform';
import { Studies } from './storage/studies';
import { MemoryBudget, type Claim } from './worker/memory-budget';
import { bytesToSolve, estimateOf, gamesSolvedBy, subgameAskedBy } from './worker/needs';
import { ThreadPool } from './worker/pool';
import type { Thread } from './worker/thread';
import { costInThreads, threadsFor } from './worker/thread-count';

/** A page that vanishes cannot close its games, so the one unused longest makes way. */
const MAX_SESSIONS = 16;

const CATALOGUE: Result<'catalogue'> = {
  games: [...GAMES, ...OWN_GAMES, ownBoardGame()].map(({ listing }) => listing),
  trees: TREES.map(({ listing }) => listing),
  formats: { graph: [...graphService.formats], strategic: [...strategicService.formats] },
};

/** The size of a game that a session is about to open. `choice` is its JSON. */
interface Forecast {
  choice: string;
  estimate: Promise<Estimate | undefined>;
}

/** Answers the page's calls, with a solver thread for each open game. */
export class Host {
  readonly studies: Studies;
  private readonly sessions = new Map<string, Thread>();
  /** Of each thread that has solved a game: where it starts, and how large it is. */
  private readonly solved = new WeakMap<Thread, { start: PositionRef; estimate: Estimate }>();
  private readonly forecasts = new Map<string, Forecast>();
  /** By session. A question about a game that is still opening waits for this. */
  private readonly openings = new Map<string, Promise<unknown>>();
  private readonly drafts = new Set<string>();
  private readonly pool: ThreadPool;

  constructor(
    startThread: () => Thread,
    private readonly platform: Platform,
    private readonly budget = new MemoryBudget(),
  ) {
    this.studies = new Studies(platform);
    this.pool = new ThreadPool(startThread);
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
    for (const draft of this.drafts) fs.rmSync(draft, { force: true });
    await Promise.all([this.pool.dispose(), this.closeSessions()]);
  }

  private async perform(request: Request): Promise<unknown> {
    if (isStudyRequest(request)) return this.studies.call(request);
    switch (request.method) {
      case 'catalogue':
        return CATALOGUE;
      case 'cost':
        return this.cost(request.params);
      case 'open':
        return this.open(request.params);
      case 'openTree':
        return this.openTree(request.params);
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
      default:
        return this.ask(request);
    }
  }

  private async ask(request: Request<Asked>): Promise<unknown> {
    if (isJob(request)) return this.runJob(request);
    const { session } = request.params;
    if (this.openings.has(session)) await Promise.allSettled([this.openings.get(session)]);
    const thread = this.thread(session);
    this.claimSubgame(session, subgameAskedBy(request));
    return thread.run({ kind: 'ask', request, availableBytes: this.budget.total });
  }

  /** A job holds its memory only while it runs, and never puts out an open game. */
  private async runJob(request: Request<Asked>): Promise<unknown> {
    const { budget } = this;
    const { session } = request.params;
    const thread = this.anyThread(session);
    const games = gamesSolvedBy(request);
    let bytes = 0;
    for (const game of games)
      bytes += bytesToSolve(await estimateOf(game, budget.total, () => thread));
    budget.checkRoom(bytes, 'Solving this', 'Open a smaller game first, or choose smaller rules.');
    const availableBytes = games.some(needsLoading) ? budget.room : budget.total;
    const claim: Claim = { session, purpose: 'job', bytes };
    budget.add(claim);
    try {
      return await thread.run({ kind: 'ask', request, availableBytes });
    } finally {
      budget.remove(claim);
    }
  }

  /** A thread keeps the last subgame that it solved, so one claim serves for them all. */
  private claimSubgame(session: string, root: PositionRef | undefined): void {
    const game = this.solved.get(this.thread(session));
    if (!root || !game || this.budget.find(session, 'subgame')) return;
    if (root.position === game.start.position && root.side === game.start.side) return;
    const bytes = subgameBytes(game.estimate);
    const remedy = 'Use the whole game, or choose smaller rules.';
    this.budget.checkRoom(bytes, 'Solving what lies under a position', remedy);
    this.budget.add({ session, purpose: 'subgame', bytes });
  }

  /** Begins a session afresh, unless it has asked about this same game and has yet to open it. */
  private forecast({ session, choice }: Params<'cost'>): Forecast['estimate'] {
    const text = JSON.stringify(choice);
    const known = this.forecasts.get(session);
    if (known?.choice === text) return known.estimate;
    void this.close(session);
    const estimate = estimateOf(choice, this.budget.total, () => this.startSession(session));
    this.forecasts.set(session, { choice: text, estimate });
    return estimate;
  }

  private async cost(params: Params<'cost'>): Promise<Result<'cost'>> {
    // Over HTTP, `open` may overtake this call, and a new forecast would close the game being solved.
    if (this.openings.has(params.session)) return null;
    const estimate = await this.forecast(params);
    return estimate ? costInThreads(estimate, costOf(estimate), threadsFor(estimate)) : null;
  }

  private thread(session: string): Thread {
    const thread = this.sessions.get(session);
    if (!thread)
      throw new PlyscopeError(
        'closed',
        'That game has been closed, perhaps to make room for another.',
      );
    this.sessions.delete(session);
    this.sessions.set(session, thread);
    return thread;
  }

  private startSession(session: string): Thread {
    void this.close(session);
    const [oldest] = this.sessions.keys();
    if (this.sessions.size >= MAX_SESSIONS) void this.close(oldest);
    const thread = this.pool.lend();
    this.sessions.set(session, thread);
    return thread;
  }

  /** For work that needs nothing from before, so that a thread that has died can simply be replaced. */
  private anyThread(session: string): Thread {
    return this.sessions.get(session)?.ended === null
      ? this.thread(session)
      : this.startSession(session);
  }

  private openTree({ session, source }: Params<'openTree'>): Promise<unknown> {
    return this.anyThread(session).run({
      kind: 'openTree',
      source,
      availableBytes: this.budget.room,
    });
  }

  private async open(params: Params<'open'>): Promise<Overview> {
    const { session } = params;
    const opening = this.solve(params, this.forecast(params));
    this.forecasts.delete(session);
    this.openings.set(session, opening);
    try {
      return await opening;
    } finally {
      if (this.openings.get(session) === opening) this.openings.delete(session);
    }
  }

  /** Memory is set aside, and other games make way, before the thread begins to solve. */
  private async solve(
    { session, choice }: Params<'open'>,
    forecast: Forecast['estimate'],
  ): Promise<Overview> {
    const { budget } = this;
    const thread = this.anyThread(session);
    try {
      const estimate = await forecast;
      if (thread.ended) throw thread.ended;
      const availableBytes = budget.room;
      const claim: Claim = { session, purpose: 'game', bytes: bytesToSolve(estimate) };
      const closing = budget.inTheWayOf(claim.bytes).map((other) => this.close(other));
      budget.add(claim);
      await Promise.all(closing);
      const overview = (await thread.run({
        kind: 'open',
        choice,
        availableBytes,
        estimate,
      })) as Overview;
      const { start, positions, moves } = overview;
      const size: Estimate = estimate ?? { positions, moves, stores: 'values' };
      claim.bytes = costOf(size).bytes;
      this.solved.set(thread, { start, estimate: size });
      return overview;
    } catch (error) {
      if (this.sessions.get(session) === thread) await this.close(session);
      throw error;
    }
  }

  private async close(session: string): Promise<null> {
    const thread = this.sessions.get(session);
    this.sessions.delete(session);
    this.forecasts.delete(session);
    this.budget.removeSession(session);
    await thread?.close();
    return null;
  }

  /** Asks where an export should go. It may not take the place of what it was made from. */
  private async exportDestination(name: string): Promise<Destination | null> {
    const destination = await this.platform.destination(name);
    if (destination && this.studies.isInUse(destination.file)) {
      throw badInput(
        `${destination.file} has been opened here, so an export may not replace it. Choose another name.`,
      );
    }
    return destination;
  }

  private async export({ session, name, request }: Params<'export'>): Promise<Saved> {
    const thread = this.thread(session);
    this.claimSubgame(session, subgameRoot(request));
    const destination = await this.exportDestination(name);
    if (!destination) return null;
    const draft = draftOf(destination.file);
    this.drafts.add(draft);
    try {
      await thread.run({ kind: 'export', request, file: destination.file });
      return destination.saved;
    } finally {
      this.drafts.delete(draft);
      // A thread that was ended part-way could not tidy up.
      if (thread.ended) {
        await thread.close();
        await fs.promises.rm(draft, { force: true });
      }
    }
  }

  private async save({ name, bytes }: Params<'save'>): Promise<Saved> {
    const destination = await this.exportDestination(name);
    if (destination) writeAtomically(destination.file, bytes);
    return destination?.saved ?? null;
  }
}
