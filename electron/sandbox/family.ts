// Fills a family from its small end, a shell at a time, so that what has been found is always a whole table.
import { canonical } from '../../shared/core/canonical';
import { badInput, PlyscopeError, tooLarge } from '../../shared/core/errors';
import type { Progress } from '../../shared/core/progress';
import { formatCount, pluralise } from '../../shared/core/text';
import {
  inRowOrder,
  memberOf,
  mostOf,
  shellOf,
  type Family,
  type FamilyRequest,
  type FamilyStop,
} from '../../shared/graph/model/family';
import type { Members } from '../../shared/graph/model/move-graph';
import { withRules, type Beginning, type Script } from './beginning';
import { inWords } from './faults';
import type { Sandbox } from './sandbox';
import { RulesRun, SLICE_MS } from './script';

/** A table that is shown as it grows is handed over after this long, or after a share of its time so far. */
const FIRST_PAUSE_MS = 400;
const PAUSE_SHARE = 0.25;

/** One way to fill a family. */
interface Filler {
  /** For each shell that is done, a number for each of its members. */
  readonly shells: number[][];
  /** Does a little more. */
  step(): void;
}

function membersOfShell(family: Family, shell: number): unknown[] {
  return shellOf(family, shell).map((numbers) => memberOf(family, numbers));
}

/** Finds Grundy values inside the sandbox, with no graph, for as long as every move leads to an earlier member. */
class Tabulation implements Filler {
  readonly shells: number[][] = [];
  isStuck = false;
  private values: number[] = [];

  constructor(
    private readonly sandbox: Sandbox,
    private readonly family: Family,
  ) {}

  step(): void {
    const { family, shells } = this;
    const members = membersOfShell(family, shells.length).slice(this.values.length);
    const reply = this.sandbox.call('tabulate', JSON.stringify({ ...family, members }));
    const values = JSON.parse(reply) as number[] | null;
    if (values === null) {
      this.isStuck = true;
      return;
    }
    this.values.push(...values);
    if (values.length < members.length) return;
    shells.push(this.values);
    this.values = [];
  }
}

/** Adds each shell to a graph, with all that it leads to. The numbers are the members' positions there. */
class Exploration implements Filler {
  readonly shells: number[][] = [];
  private positions: number[] | null = null;

  constructor(
    readonly run: RulesRun,
    private readonly family: Family,
  ) {}

  step(): void {
    const { run, family, shells } = this;
    this.positions ??= membersOfShell(family, shells.length).map((each) =>
      run.add(canonical(each)),
    );
    if (!run.isComplete) run.step();
    if (!run.isComplete) return;
    shells.push(this.positions);
    this.positions = null;
  }
}

function familyIn(beginning: Beginning): Family {
  if (beginning.partizan)
    throw badInput('Only rules in which both players have the same moves are solved as a family.');
  if (beginning.hasAnotherMove)
    throw badInput('Rules in which a move may give another are not solved as a family.');
  if (!beginning.family)
    throw badInput('These rules are no family: their start is not one or two whole numbers.');
  return beginning.family;
}

/** A family that is being filled. It keeps what it has found, and goes on from there when asked for more. */
export class FamilyRun {
  private readonly family: Family;
  private readonly tabulation: Tabulation;
  private readonly exploration: Exploration;
  /** The limit on size that the graph has met. */
  private limit?: PlyscopeError;
  /** The time that has gone on the latest request. One that is repeated has no new time. */
  private spent = { request: '', ms: 0 };
  /** How far the latest answer went. A pause is only for showing more than that. */
  private shown = 0;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly script: Script,
    beginning: Beginning,
    misere: boolean,
  ) {
    this.family = familyIn(beginning);
    this.tabulation = new Tabulation(sandbox, this.family);
    // Grundy values tell the outcome only where whoever cannot move loses.
    this.tabulation.isStuck = misere || beginning.hasEnding;
    this.exploration = new Exploration(new RulesRun(sandbox, script, beginning), this.family);
  }

  static begin(script: Script, misere: boolean): Promise<FamilyRun> {
    const bare = { ...script, isBare: true };
    return withRules(bare, (sandbox, beginning) => new FamilyRun(sandbox, bare, beginning, misere));
  }

  /** The members whose numbers are `last` or less, or as many as the request's time and the limits allow. */
  fill(request: FamilyRequest, progress: Progress): Members {
    const { family, tabulation, exploration } = this;
    const most = mostOf(family);
    if (request.last > most)
      throw tooLarge(`This family can only be solved up to ${formatCount(most)}.`);
    const stop = this.advance(request, progress);
    const last = Math.min(request.last, this.reached);
    if (last < 0)
      throw (
        this.limit ??
        tooLarge(
          `In ${pluralise(request.seconds, 'second')}, not even the smallest position was solved. Does play from it never end?`,
        )
      );
    this.shown = last;
    if (last < tabulation.shells.length)
      return { family, last, stop, values: inRowOrder(family, tabulation.shells, last) };
    const positions = inRowOrder(family, exploration.shells, last);
    return { family, last, stop, graph: exploration.run.finish(), positions };
  }

  /** The last shell that is done. */
  private get reached(): number {
    return Math.max(this.tabulation.shells.length, this.exploration.shells.length) - 1;
  }

  private advance({ last, seconds, round }: FamilyRequest, progress: Progress): FamilyStop | null {
    const request = `${last} in ${seconds}`;
    if (this.spent.request !== request) this.spent = { request, ms: 0 };
    const { spent } = this;
    const pauseAt = spent.ms + Math.max(FIRST_PAUSE_MS, PAUSE_SHARE * spent.ms);
    while (this.reached < last) {
      if (this.limit) return 'size';
      if (spent.ms > 1000 * seconds) return 'time';
      if (round !== undefined && spent.ms > pauseAt && this.reached > this.shown) return 'pause';
      progress('Filling the family', Math.max(0, this.reached), last);
      const began = performance.now();
      this.slice(last, began + SLICE_MS);
      spent.ms += performance.now() - began;
    }
    return null;
  }

  private slice(last: number, until: number): void {
    const { sandbox, tabulation, exploration } = this;
    try {
      sandbox.guard(() => {
        while (this.reached < last && performance.now() < until)
          (tabulation.isStuck ? exploration : tabulation).step();
      });
    } catch (error) {
      if (error instanceof PlyscopeError && error.code === 'too-large') this.limit = error;
      else throw inWords(error, this.script.source, sandbox);
    }
  }
}
