import { untrack } from 'svelte';
import { formatCount, pluralise } from '../../../../shared/core/text';
import type { FrontMatter } from '../../../../shared/document/article';
import { refOf } from '../../../../shared/graph/drawing/drawing';
import type { Oversize } from '../../../../shared/graph/snapshot/extent';
import { PAGE_FORMAT } from '../../../../shared/graph/snapshot/format';
import type { PackedGame } from '../../../../shared/graph/snapshot/page';
import type { SnapshotRequest } from '../../../../shared/graph/snapshot/request';
import { notesForPage } from '../../../../shared/study/notes';
import type { DataExport } from '../../../core/exportable';
import { handOver } from '../../../core/transport';
import { readPlayer } from '../../../ui/export/players';
import type { Explorer } from '../state/explorer.svelte';
import { differInSymmetry } from '../state/place';

async function fileOf(game: PackedGame, words?: FrontMatter): Promise<Blob> {
  const { gamePage } = await import('../../../../shared/graph/snapshot/page');
  return new Blob([await gamePage(game, readPlayer, words)]);
}

/** How much of a game goes into its page, and the making of that page. */
export class PageExport implements DataExport {
  readonly formats = [PAGE_FORMAT];
  begins = $state<'start' | 'chosen'>('start');
  /** Null is to the end. */
  depth = $state<number | null>(null);
  withNotes = $state(true);
  /** The last request that has been answered, so that saving does not ask again. */
  private known = $state.raw<{ request: SnapshotRequest; reply: PackedGame | Oversize }>();

  /** The choices made in `left` still hold if only symmetry has been turned on or off since. */
  constructor(
    readonly explorer: Explorer,
    left?: PageExport,
  ) {
    if (!left || !differInSymmetry(left.explorer.overview, explorer.overview)) return;
    const { begins, depth, withNotes } = left;
    Object.assign(this, { begins, depth, withNotes });
  }

  get usualTitle(): string {
    return this.explorer.overview.title;
  }

  readonly notes = $derived.by(() =>
    notesForPage(this.explorer.game, this.explorer.context.notebook.notes),
  );

  private readonly request: SnapshotRequest = $derived.by(() => ({
    under: this.begins === 'chosen' ? this.chosen : undefined,
    depth: this.depth ?? undefined,
    notes: this.withNotes ? this.notes : [],
  }));

  /** Why what is chosen now does not fit, once that is known. */
  readonly oversize = $derived.by(() => {
    const { known, request } = this;
    return known?.request === request && 'refusal' in known.reply ? known.reply : undefined;
  });

  /** With its board turned as the window shows it. */
  private get chosen(): SnapshotRequest['under'] {
    const { walk, inspection } = this.explorer;
    return refOf({ ...walk.chosen, ...inspection?.asPlayed });
  }

  async describe(): ReturnType<DataExport['describe']> {
    const game = await this.pack();
    const { size } = await fileOf(game);
    const kilobytes = formatCount(Math.ceil(size / 1000));
    return {
      size: `${pluralise(game.positions, 'position')}: a file of ${kilobytes} kB`,
      remark:
        game.notes > 0 ? `It has ${formatCount(game.notes)} of your notes and bookmarks.` : '',
      warnings: game.warnings,
    };
  }

  async save(_: unknown, name: string, words?: FrontMatter): ReturnType<DataExport['save']> {
    const file = await fileOf(await this.pack(), words);
    return handOver(this.explorer.context.environment.host, file, name);
  }

  private async pack(): Promise<PackedGame> {
    const { request } = this;
    const known = untrack(() => this.known);
    const reply =
      known?.request === request
        ? known.reply
        : await this.explorer.session.call('gamePage', request);
    if (request === this.request) this.known = { request, reply };
    if ('refusal' in reply) throw new Error(reply.refusal);
    return reply;
  }
}
