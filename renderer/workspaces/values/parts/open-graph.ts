import type { GameChoice } from '../../../../shared/core/schemas';
import { notices } from '../../../core/notices.svelte';
import { settings } from '../../../core/settings.svelte';
import { library } from '../../graph/state/workspace.svelte';

/** Solves a game and leaves Sums for its network. If it is refused, Sums stays. */
export function openGraph(choice: GameChoice): void {
  notices.guard(
    library.load(choice).then((explorer) => {
      if (!explorer) return;
      settings.workspace = 'games';
      settings.setup.name = 'network';
    }),
  );
}
