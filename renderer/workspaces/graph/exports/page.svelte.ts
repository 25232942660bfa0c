import { untrack } from 'svelte';
import { formatBytes, pluralise } from '../../../../shared/core/text';
import { refOf } from '../../../../shared/graph/drawing/drawing';
import type { Oversize } from '../../../../shared/graph/snapshot/extent';
import { gamePage, PAGE_FORMAT, type PackedGame } from '../../../../shared/graph/snapshot/page';
import type { SnapshotRequest } from '../../../../shared/graph/snapshot/request';
import { notesForPage } from '../../../../shared/study/notes';
import type { DataExport } from '../../../core/exportable';
import { handOver } from '../../../core/transport';
import { readPlayer } from '../../../ui/export/players';
import type { Explorer } from '../state/explorer.svelte';

/** How much of a game goes into its page, and the making of that page. */
export class PageExport implements DataExport {
  readonly formats = [PAGE_FORMAT];
  /** Blank is the game's own. */
  title = $state('');
  begins = $state<'start' | 'chosen'>('start');
  /** Null is to the end. */
  depth = $state<number | null>(null);
  withNotes = $state(true);
  /** The last request that has been answered, so that saving does not ask again. */
  private known = $state.raw<{ request: SnapshotRequest; reply: PackedGame | Oversize }>();

  constructor(readonly explorer: Explorer) {}

  readonly notes = $derived.by(() =>
    notesForPage(this.explorer.game, this.explorer.context.notebook.notes),
  );

  private readonly request: SnapshotRequest = $derived.by(() => ({
    title: this.title,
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
    const { game, file } = await this.make();
    const notes = game.notes > 0 ? ` and ${pluralise(game.notes, 'note')}` : '';
    return {
      size: `${pluralise(game.positions, 'position')}${notes}: a file of ${formatBytes(file.size)}`,
      warnings: game.warnings,
    };
  }

  async save(_: unknown, name: string): ReturnType<DataExport['save']> {
    const { file } = await this.make();
    return handOver(this.explorer.context.environment.host, file, name);
  }

  private async make(): Promise<{ game: PackedGame; file: Blob }> {
    const { request } = this;
    const known = untrack(() => this.known);
    const reply =
      known?.request === request
        ? known.reply
        : await this.explorer.session.call('gamePage', request);
    if (request === this.request) this.known = { request, reply };
    if ('refusal' in reply) throw new Error(reply.refusal);
    return { game: reply, file: new Blob([await gamePage(reply, readPlayer)]) };
  }
}
