import { canonical } from '../../shared/core/canonical';
import { badInput } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { GAMES } from '../../shared/games';
import type { Overview } from '../../shared/graph/results';
import {
  shown,
  type GameSetting,
  type Oracle,
  type StepSetting,
} from '../../shared/lessons/lesson';
import { parseRequest, type Asked, type Request } from '../../shared/protocol';
import type { TreeOverview } from '../../shared/strategic/results';
import { newStudyData } from '../../shared/study/schema';
import { HELPER_SCRIPT } from '../worker/crew';
import { availableBytes } from '../worker/memory';
import { TaskRunner } from '../worker/solver';

/** Answers about the subjects of exercises, one after another, as a worker does for the window. */
export class Oracles {
  private readonly runner: TaskRunner;
  private readonly freeBytes = availableBytes();
  /** The game that the runner holds, which the next subject may share. */
  private solved?: { key: string; overview: Overview };

  constructor(progress: Progress) {
    this.runner = new TaskRunner(progress, HELPER_SCRIPT);
  }

  /** The oracle is good until the next is opened. */
  async open(setting: StepSetting): Promise<Oracle> {
    const common = { listings: GAMES.map(({ listing }) => listing), ask: this.ask };
    if ('game' in setting) return { ...common, game: await this.position(setting) };
    if ('sum' in setting) {
      const { sum: expression, side = 0, games = {} } = setting;
      return { ...common, sum: { expression, side, games } };
    }
    const task = {
      kind: 'openTree',
      source: setting.tree,
      availableBytes: this.freeBytes,
    } as const;
    return { ...common, tree: (await this.runner.perform(task)) as TreeOverview };
  }

  private readonly ask: Oracle['ask'] = (method, params) => {
    // Parsing supplies the defaults. There is only one session, and its tree is never edited.
    const request = parseRequest(method, { ...params, session: 'only', revision: 0 });
    return this.runner.perform({
      kind: 'ask',
      request: request as Request<Asked>,
      availableBytes: this.freeBytes,
    }) as never;
  };

  private async position({ game: choice, at }: GameSetting): Promise<Oracle['game']> {
    const key = canonical(choice);
    if (this.solved?.key !== key) {
      const task = { kind: 'open', choice, availableBytes: this.freeBytes } as const;
      this.solved = { key, overview: (await this.runner.perform(task)) as Overview };
    }
    const { overview } = this.solved;
    const setup = newStudyData().view;
    if (at === undefined) return { overview, setup, solved: overview.start };
    const found = await this.ask('find', { text: at, limit: 1 });
    if ('reason' in found) throw badInput(found.reason);
    return { overview, setup, solved: shown(found.line.at(-1)) };
  }
}
