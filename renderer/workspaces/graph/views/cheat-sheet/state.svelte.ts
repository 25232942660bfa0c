import type { Marks } from '../../../../../shared/graph/drawing/painter';
import { sheetMarks } from '../../../../../shared/graph/drawing/picked-out';
import type { Explorer } from '../../state/explorer.svelte';
import type { ViewState } from '../../state/view-state';
import type { Drill } from './drill.svelte';
import { SheetFinder, WatchedSheet } from './finder.svelte';

export default class CheatSheets implements ViewState {
  readonly finder: SheetFinder;
  /** The sheet that the view shows, and that can be marked on the graph. */
  readonly watched: WatchedSheet;
  /** The test of that sheet, while one is going on. */
  questioner = $state.raw<Drill | null>(null);
  /** The latest one, which can be taken up again. */
  lastDrill = $state.raw<Drill | null>(null);

  constructor(private readonly explorer: Explorer) {
    const { context, game, overview, setup } = explorer;
    this.finder = new SheetFinder(context.environment, game, overview, (error, retry) =>
      explorer.report(error, retry),
    );
    this.watched = new WatchedSheet(this.finder, () => {
      const { side, sight, marked } = setup.sheet;
      return marked || setup.name === 'sheet' ? { side, habit: { sight } } : null;
    });
  }

  readonly marks: Partial<Marks> = $derived.by(() => {
    const { setup, overview } = this.explorer;
    const { sheet } = this.watched;
    return setup.sheet.marked && sheet ? { sheet: sheetMarks(sheet, overview.sides) } : {};
  });

  runDrill(drill: Drill): void {
    this.pauseDrill();
    this.questioner = drill;
    this.lastDrill = drill;
    drill.resume();
  }

  pauseDrill(): void {
    this.questioner?.pause();
    this.questioner = null;
  }

  close(): void {
    this.questioner?.pause();
    this.finder.session.close();
  }
}
