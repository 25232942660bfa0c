import { untrack } from 'svelte';
import type { GameChoice, Params, Query, Result, ViewRequest } from '../../shared/protocol';
import type { Overview } from '../../shared/results';
import type { Features } from '../../shared/view/highlights';
import { Painter, type Marks } from '../../shared/view/painter';
import type { Target } from '../../shared/view/scene';
import {
  spotKey,
  type Colouring,
  type Spot,
  type SpotRef,
  type ViewNode,
} from '../../shared/view/types';
import { CallError } from '../transport';
import { notices } from './notices.svelte';
import type { Session } from './session.svelte';
import { settings } from './settings.svelte';
import { Unfolding } from './unfolding.svelte';
import { Walk } from './walk.svelte';

type Question<Q extends Query> = Omit<Params<Q>, 'session'>;

/** The latest answer to a question that changes. It keeps the last one while the next is on its way. */
export interface Answer<Q extends Query> {
  readonly value: Result<Q> | undefined;
  /** The question that `value` answers. */
  readonly asked: Question<Q> | undefined;
  /** Whether `value` answers the question as it now stands. */
  readonly fresh: boolean;
}

export function refOf({ position, side }: SpotRef): SpotRef {
  return { position, side };
}

/** One solved game, and where the user is in it. */
export class Explorer {
  readonly walk: Walk;
  readonly tree: Unfolding;
  /** The node that stays put on the screen when the tree next changes shape. */
  anchor: string | null = null;

  private answers!: { [Q in 'inspect' | 'pathways' | 'traps' | 'view']: Answer<Q> };
  private attempt = $state(0);
  private sliced = $state(false);
  private readonly stopEffects: () => void;

  constructor(
    readonly session: Session,
    readonly overview: Overview,
    private readonly reopen: (choice: GameChoice) => void,
  ) {
    this.walk = new Walk(overview.start);
    this.tree = new Unfolding(this.walk);
    this.stopEffects = $effect.root(() => {
      this.answers = {
        inspect: this.watch('inspect', () => ({ at: refOf(this.walk.spot) })),
        pathways: this.watch('pathways', () => ({})),
        traps: this.watch('traps', () => ({ limit: settings.markedTraps })),
        view: this.watch('view', () => this.viewRequest && { request: this.viewRequest }),
      };
      $effect(() => {
        this.keepChosenInView();
      });
    });
  }

  readonly inspection = $derived.by(() => this.answers.inspect.value);
  readonly pathways = $derived.by(() => this.answers.pathways.value);
  readonly shownRequest = $derived.by(() => this.answers.view.asked?.request);
  readonly painter = $derived.by(
    () => this.answers.view.value && new Painter(this.answers.view.value),
  );
  readonly colouring: Colouring = $derived.by(() => this.painter?.view.colouring ?? 'mover');

  readonly features: Features | null = $derived.by(() => {
    const { pathways } = this;
    const list = this.answers.traps.value;
    if (!pathways || !list) return null;
    const traps = list.rows.map(({ spot }) => spot.position);
    return { sides: this.overview.sides, pathways, traps, trapCount: list.total };
  });

  private readonly walked = $derived.by(
    () => this.painter?.locator.trace(this.walk.line, this.tree.rootStep) ?? [],
  );
  readonly chosen = $derived.by(() => this.walked[this.walk.cursor]);

  readonly marks: Marks = $derived.by(() => {
    const { features, walked, chosen } = this;
    return { highlights: { ...settings.highlights }, features, walked, chosen };
  });

  get viewIsFresh(): boolean {
    return this.answers.view.fresh;
  }

  /** What was opened, for opening it again. */
  get choice(): GameChoice {
    const { game, rules, from } = this.overview;
    return { game, rules, from: from ?? undefined };
  }

  private get viewRequest(): ViewRequest | null {
    if (settings.view === 'tree') return this.tree.request;
    if (settings.aspect === null) return null;
    const centre = this.sliced ? refOf(this.walk.spot) : undefined;
    return { kind: 'network', seated: settings.seated, aspect: settings.aspect, centre };
  }

  /** Asks again whenever the question changes, and drops any answer that has been overtaken. */
  watch<Q extends Query>(method: Q, question: () => Question<Q> | null): Answer<Q> {
    const text = $derived(JSON.stringify(question()));
    let latest = $state.raw<{ text: string; asked: Question<Q>; value: Result<Q> }>();
    $effect(() => {
      const [asking, attempt] = [text, this.attempt];
      const asked = JSON.parse(asking) as Question<Q> | null;
      if (asked === null || (attempt > 0 && untrack(() => latest?.text) === asking))
        return undefined;
      let current = true;
      untrack(() => this.session.call(method, asked)).then(
        (value) => {
          if (current) latest = { text: asking, asked, value };
        },
        (error: unknown) => {
          if (current) this.report(error, () => this.attempt++);
        },
      );
      return () => (current = false);
    });
    return {
      get value() {
        return latest?.value;
      },
      get asked() {
        return latest?.asked;
      },
      get fresh() {
        return latest?.text === text;
      },
    };
  }

  /** Asks once. A failure is reported, and gives undefined. */
  async ask<Q extends Query>(method: Q, question: Question<Q>): Promise<Result<Q> | undefined> {
    try {
      return await this.session.call(method, question);
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  report(error: unknown, retry?: () => void): void {
    const code = error instanceof CallError ? error.code : 'internal';
    if (code === 'cancelled') {
      notices.show({
        kind: 'news',
        text: 'Cancelled.',
        action: retry && { label: 'Try again', run: retry },
      });
    } else if (error instanceof CallError && (code === 'worker-died' || code === 'closed')) {
      const action = { label: 'Solve again', run: this.reopen.bind(null, this.choice) };
      notices.show({ kind: 'error', text: error.message, action });
    } else {
      notices.fail(error);
    }
  }

  solveFrom(from: string | undefined): void {
    this.reopen({ ...this.choice, from });
  }

  close(): void {
    this.stopEffects();
    this.session.close();
  }

  /** A slice follows the chosen position, and a tree unfolds to show the walked line. */
  private keepChosenInView(): void {
    const view = this.painter?.view;
    if (!view || !this.viewIsFresh) return;
    if (view.form === 'network') this.sliced = view.slice;
    else if (this.walked.includes(undefined, this.tree.rootStep)) {
      this.tree.reveal(this.walk.line.slice(this.tree.rootStep));
    }
  }

  /** Acts on something in the graph. */
  activate({ action, node: id }: Target): void {
    const node = this.painter?.locator.nodes.get(id);
    if (!node) return;
    if (action === 'fold') this.toggleFold(node);
    else if (this.painter?.view.form === 'network') void this.goTo(node, this.painter.view.seated);
    else this.chooseInTree(action === 'followRepeat' ? (node.repeatOf ?? id) : id);
  }

  private chooseInTree(id: string): void {
    const path = this.painter?.locator.pathTo(id) ?? [];
    this.walk.follow([...this.walk.line.slice(0, this.tree.rootStep), ...path]);
  }

  private toggleFold(node: ViewNode): void {
    const step = this.walked.findIndex(
      (each) => each?.id === node.id || each?.repeatOf === node.id,
    );
    if (node.branch?.open && step >= 0 && step < this.walk.line.length - 1) {
      this.walk.go({
        line: this.walk.line.slice(0, step + 1),
        cursor: Math.min(step, this.walk.cursor),
      });
    }
    this.anchor = node.id;
    this.tree.toggle(this.painter?.locator.pathTo(node.id) ?? []);
  }

  /** Chooses a position: by a move if there is one, or along the line, or else from the start. */
  async goTo(target: SpotRef, exactSide: boolean): Promise<void> {
    const { walk } = this;
    const matches = (spot: SpotRef): boolean =>
      exactSide ? spotKey(spot) === spotKey(target) : spot.position === target.position;
    if (matches(walk.spot)) return;
    const moves = this.answers.inspect.fresh ? this.inspection?.moves : undefined;
    const move = moves?.find(({ to }) => matches(to));
    if (move) walk.move(move.to);
    else if (walk.line.some(matches)) walk.stepTo(walk.line.findIndex(matches));
    else {
      const found = await this.ask('find', {
        text: target.position,
        side: exactSide ? target.side : undefined,
      });
      if (found && 'line' in found) walk.follow(found.line);
    }
  }

  /** Makes a move, unless the walk has already left the position that it was offered at. */
  play(from: SpotRef, to: Spot): void {
    if (spotKey(from) === spotKey(this.walk.spot)) this.walk.move(to);
  }

  /** Steps along the line, and past its end plays the best move. */
  stepOn(): void {
    const { walk } = this;
    const best = this.answers.inspect.fresh ? this.inspection?.moves.at(0) : undefined;
    if (walk.cursor < walk.line.length - 1) walk.stepTo(walk.cursor + 1);
    else if (best) walk.move(best.to);
  }

  /** Swaps the last move for the one before or after it among the choices there were. */
  async stepAside(by: number): Promise<void> {
    const { line, cursor, spot } = this.walk;
    if (cursor === 0) return;
    const moves = (await this.ask('inspect', { at: refOf(line[cursor - 1]) }))?.moves ?? [];
    const place = moves.findIndex(({ to }) => to.position === spot.position) + by;
    if (place >= 0 && place < moves.length)
      this.walk.follow([...line.slice(0, cursor), moves[place].to]);
  }
}
