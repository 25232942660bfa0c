import { PlyscopeError } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import type { GameChoice } from '../../shared/core/schemas';
import { withMarkIfAsked } from '../../shared/document/table-writers';
import type { Estimate } from '../../shared/graph/model/definition';
import type { Overview } from '../../shared/graph/results';
import { graphService } from '../../shared/graph/service';
import type { OpenGame } from '../../shared/graph/service/open';
import type { Asked, ExportRequest, Request } from '../../shared/protocol';
import type { TreeSource } from '../../shared/strategic/model/source';
import type { TreeOverview } from '../../shared/strategic/results';
import { strategicService } from '../../shared/strategic/service';
import type { OpenTree } from '../../shared/strategic/service/open';
import { valuesService } from '../../shared/values/service';
import type { Loaded } from '../../shared/values/service/open';
import { writeAtomically } from '../storage/files';
import { familyLoader, load } from './load';
import type { Task } from './messages';
import { openInThreads } from './open-game';

/** A sum asks about the same few games of the user's again and again. */
const MAX_CACHED_GAMES = 16;

type Answer = (params: object, availableBytes: number) => Promise<unknown>;

function required<T>(open: T | undefined): T {
  if (!open) throw new PlyscopeError('closed', 'No game is open.');
  return open;
}

/** What a thread does: it holds one open game or tree, and hands each task to a service. */
export class TaskRunner {
  private game: OpenGame | undefined;
  private tree: OpenTree | undefined;
  /** By the JSON of their choices, with the one unused longest first. */
  private readonly cachedGames = new Map<string, Loaded>();
  private readonly answers = new Map<string, Answer>();

  /** `helperScript` is for the threads that help with a large game. */
  constructor(
    private readonly progress: Progress,
    private readonly helperScript?: string,
  ) {
    this.serve(graphService.queries, () => required(this.game));
    this.serve(strategicService.queries, () => required(this.tree));
    const loadFamily = familyLoader(progress);
    this.serve(graphService.jobs, (_, availableBytes) => ({
      availableBytes,
      progress,
      load: (choice) => load(choice, progress),
      loadFamily,
    }));
    this.serve(valuesService.queries, (params, availableBytes) =>
      valuesService.open(params, {
        availableBytes,
        progress,
        load: (choice) => this.loadCached(choice),
      }),
    );
  }

  /** One task must end before the next begins. */
  async perform(task: Task): Promise<unknown> {
    switch (task.kind) {
      case 'estimate':
        return this.estimate(task.choice, task.availableBytes);
      case 'open':
        return this.openGame(task.choice, task.availableBytes, task.estimate);
      case 'openTree':
        return this.openTree(task.source, task.availableBytes);
      case 'ask':
        return this.ask(task.request, task.availableBytes);
      case 'export':
        writeAtomically(task.file, withMarkIfAsked(task.request, this.write(task.request)));
        return null;
      case 'forget':
        return this.forget();
    }
  }

  private forget(): number {
    this.game = undefined;
    this.tree = undefined;
    this.cachedGames.clear();
    // Unlike the process's resident size, these two are the thread's own.
    const { heapTotal, external } = process.memoryUsage();
    return heapTotal + external;
  }

  /** Takes on a table of handlers. `subjectFor` gives what they are asked about. */
  private serve<Subject>(
    handlers: Record<string, (subject: Subject, params: never) => unknown>,
    subjectFor: (
      params: object,
      availableBytes: number,
    ) => NoInfer<Subject> | Promise<NoInfer<Subject>>,
  ): void {
    for (const [method, handler] of Object.entries(handlers)) {
      this.answers.set(method, async (params, availableBytes) => {
        const subject = await subjectFor(params, availableBytes);
        // The host has checked the parameters against this method's schema.
        return handler(subject, params as never);
      });
    }
  }

  private ask({ method, params }: Request<Asked>, availableBytes: number): Promise<unknown> {
    const answer = this.answers.get(method);
    if (!answer) throw new Error(`No service answers ${method}.`);
    return answer(params, availableBytes);
  }

  private estimate(choice: GameChoice, availableBytes: number): Estimate {
    const { estimate } = graphService.check(choice, availableBytes, undefined, this.progress);
    // If this task has been cancelled, the solve that waits for it must not begin.
    this.progress('Counting positions', estimate.positions, null);
    return estimate;
  }

  private async openGame(
    choice: GameChoice,
    availableBytes: number,
    checked: Estimate | undefined,
  ): Promise<Overview> {
    const loaded = await load(choice, this.progress);
    const estimate =
      checked ?? graphService.check(loaded, availableBytes, undefined, this.progress).estimate;
    const { progress, helperScript } = this;
    this.game = await openInThreads(loaded, estimate, { progress, helperScript });
    return this.game.overview;
  }

  private async openTree(source: TreeSource, availableBytes: number): Promise<TreeOverview> {
    const loaded = 'game' in source ? await load(source, this.progress) : source;
    this.tree = strategicService.open(loaded, availableBytes, this.progress);
    return this.tree.overview;
  }

  private write(request: ExportRequest): Iterable<string> {
    if (this.tree) return strategicService.write(this.tree, request);
    return graphService.write(required(this.game), request);
  }

  private async loadCached(choice: GameChoice): Promise<Loaded> {
    const { cachedGames } = this;
    const key = JSON.stringify(choice);
    const loaded = cachedGames.get(key) ?? (await load(choice, this.progress));
    cachedGames.delete(key);
    cachedGames.set(key, loaded);
    const [oldest] = cachedGames.keys();
    if (cachedGames.size > MAX_CACHED_GAMES) cachedGames.delete(oldest);
    return loaded;
  }
}
