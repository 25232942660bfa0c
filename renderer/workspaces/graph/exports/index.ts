import type { Exportable } from '../../../core/exportable';
import type { OnScreen } from '../../../core/on-screen.svelte';
import type { Explorer } from '../state/explorer.svelte';
import { reportExport } from './data';
import { gameExports, stemFor, viewExports } from './figures';
import { stripExport } from './strip';

/** All that the Games workspace offers to the export dialog. A view that is no graph offers its own figure. */
export function graphExports(
  explorer: Explorer,
  onScreen: OnScreen,
  page: Pick<Exportable, 'data' | 'options'>,
): Exportable[] {
  const all = explorer.graphShown ? viewExports(explorer, () => onScreen.camera?.visible) : [];
  all.push(...gameExports(explorer).map((each) => ({ ...each, neutral: true })));
  all.push(stripExport(explorer), {
    id: 'report',
    label: 'A report of the game',
    stem: stemFor(explorer, 'report'),
    content: explorer.setup,
    report: reportExport(explorer),
  });
  all.push({ id: 'page', label: 'A page to play', stem: stemFor(explorer, 'page'), ...page });
  return all.map((exportable) => ({ ...exportable, fail: (error) => explorer.report(error) }));
}
