import type { GameChoice } from '../../shared/protocol';
import { library } from '../state/library.svelte';
import { notices } from '../state/notices.svelte';
import { settings } from '../state/settings.svelte';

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
