import { Fraction } from '../../../../shared/core/fraction';
import type { PlayTurn } from '../../../../shared/strategic/results';
import type { SavedTreeMatch } from '../../../../shared/study/strategic-state';
import { Play } from '../../../core/play.svelte';

/** A node of a game on a tree. Where the user is to move or the game is over, it has what they can see. */
interface TreePosition {
  node: number;
  turn?: PlayTurn;
}

/** Games against a tree's solution, and the user's score in them. The computer plays chance and every other player. */
export class TreeMatch {
  private readonly play: Play<TreePosition>;

  /** `saved` is the study's own record, which this keeps up to date. */
  constructor(
    private readonly saved: SavedTreeMatch,
    ask: (params: { node: number; player: number; seed: number }) => Promise<PlayTurn>,
    report: (error: unknown) => void,
  ) {
    this.play = new Play<TreePosition>({
      isComputersTurn: ({ turn }) => turn === undefined,
      reply: async ({ node }) => {
        const seed = 1 + Math.floor(Math.random() * 2 ** 31);
        const turn = await ask({ node, player: this.player, seed });
        return { node: turn.node, turn };
      },
      onchange: ({ positions, cursor }) => this.arriveAt(positions[cursor]),
      report,
    });
  }

  readonly player = $derived.by(() => this.saved.player);
  readonly score = $derived.by(() => ({
    games: this.saved.games,
    total: new Fraction(this.saved.total),
  }));

  /** What the user last saw. */
  readonly turn = $derived.by(() =>
    this.play.record?.positions.flatMap(({ turn }) => turn ?? []).at(-1),
  );

  start(): void {
    this.saved.node = 0;
    this.saved.over = false;
    this.resume();
  }

  /** Takes up the study's game, once the worker has its tree. */
  resume(): void {
    const { node } = this.saved;
    if (node !== null) this.play.start({ node });
  }

  move(child: number): void {
    this.play.move({ node: child });
  }

  /** Ends the game and forgets the score. */
  reset(player = 0): void {
    this.play.load(null);
    const fresh: SavedTreeMatch = { player, node: null, over: false, games: 0, total: '0' };
    Object.assign(this.saved, fresh);
  }

  close(): void {
    this.play.load(null);
  }

  private arriveAt({ node, turn }: TreePosition): void {
    const { saved } = this;
    saved.node = node;
    // A game that was saved at its end is in the score already.
    if (!turn?.end || saved.over) return;
    saved.over = true;
    saved.total = this.score.total.add(new Fraction(turn.end.payoff)).toFraction();
    saved.games++;
  }
}
