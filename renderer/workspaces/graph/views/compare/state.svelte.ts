import { canonical } from '../../../../../shared/core/canonical';
import type { StoredGame } from '../../../../../shared/core/schemas';
import { boardDataOf, gameOfBoard, withTitle } from '../../../../../shared/study/own-board';
import type { Arrival, Explorer } from '../../state/explorer.svelte';

// The game that Compare sets beside the open one.

/** A board game of the user's, with the other side moving first. Null for any other game. */
export function withOtherFirst(game: StoredGame): StoredGame | null {
  const data = boardDataOf(game);
  if (!data) return null;
  const first = data.first === 'A' ? 'B' : 'A';
  return gameOfBoard(withTitle({ ...data, first }, `${data.title}, ${first} first`), game.rules);
}

/** Until another is chosen: the game's other ending, the same with no limit on moves, or else the next preset. */
function usualRival({ game, overview, listing }: Explorer): StoredGame {
  const { impartial, partizan, rules, preset } = overview;
  if ((impartial || partizan) && 'misere' in rules)
    return { ...game, rules: { ...rules, misere: !rules.misere } };
  if (rules.moveLimit) return { game: game.game, rules: { ...rules, moveLimit: 0 } };
  const turned = withOtherFirst(game);
  if (turned) return turned;
  const main = listing.presets.filter(({ variant }) => !variant);
  const next = main.at((main.findIndex(({ name }) => name === preset) + 1) % main.length);
  // A graph from a file has no presets.
  return next
    ? { game: game.game, rules: next.rules }
    : { ...game, rules: { ...rules, misere: !rules.misere } };
}

export function rivalOf(explorer: Explorer): StoredGame {
  const { compareGame, compareWith, compareFrom } = explorer.setup;
  if (compareWith === null) return usualRival(explorer);
  const game = compareGame ?? explorer.game.game;
  return { game, rules: compareWith, from: compareFrom ?? undefined };
}

export function chooseRival(explorer: Explorer, { game, rules, from }: StoredGame): void {
  const { setup } = explorer;
  setup.compareGame = game === explorer.game.game ? null : game;
  setup.compareWith = rules;
  setup.compareFrom = from ?? null;
}

/** Other options may mean another start, so a chosen one stays only when the ending changes. */
export function changeRival(explorer: Explorer, rules: StoredGame['rules']): void {
  const rival = rivalOf(explorer);
  const isOtherEnding = Boolean(rules.misere) !== Boolean(rival.rules.misere);
  chooseRival(explorer, { ...rival, rules, from: isOtherEnding ? rival.from : undefined });
}

function identityOf({ game, rules }: StoredGame): string {
  return canonical([game, rules.source, rules.digest, rules.data]);
}

/** Keeps the rival, or forgets it, as one game gives way to the next. */
export default class Rivalry {
  /** Whether Compare has been shown, and with it a rival. */
  private wasShown = false;

  constructor({ game, setup }: Explorer, { left, isOtherGame }: Arrival) {
    // The usual rival follows from the rules, so one that the user has seen is chosen for good when they change.
    if (left?.stateOf(Rivalry).wasShown && identityOf(left.game) === identityOf(game))
      chooseRival(left, rivalOf(left));
    if (isOtherGame) {
      setup.compareGame = null;
      setup.compareWith = null;
      setup.compareFrom = null;
    }
    $effect(() => {
      if (setup.name === 'compare') this.wasShown = true;
    });
  }
}
