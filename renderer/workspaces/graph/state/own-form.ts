import { canonical } from '../../../../shared/core/canonical';
import type { StoredGame } from '../../../../shared/core/schemas';
import type { GameListing } from '../../../../shared/graph/model/definition';
import { readOf } from '../../../../shared/graph/model/move-graph';
import type { OwnGame } from '../../../../shared/study/own-work';

/**
 * The user's work with what the form shows for its game, so that the form is as it was left when
 * they come back. It is the same object if nothing differs.
 */
export function withFormOf(work: OwnGame, game: StoredGame, { options }: GameListing): OwnGame {
  const { rules, from } = game;
  const misere = rules.misere === true;
  const read = readOf(game) || undefined;
  let kept = from === work.from ? work : { ...work, from };
  if (kept.kind !== 'board' && (misere !== (kept.misere ?? false) || read !== kept.read))
    kept = { ...kept, misere, read };
  if (kept.kind !== 'graph') {
    const unusual = options.filter(
      ({ name, default: usual }) => name !== 'misere' && name in rules && rules[name] !== usual,
    );
    const settings = Object.fromEntries(unusual.map(({ name }) => [name, rules[name]]));
    if (canonical(settings) !== canonical(kept.settings ?? {})) kept = { ...kept, settings };
  }
  return kept;
}
