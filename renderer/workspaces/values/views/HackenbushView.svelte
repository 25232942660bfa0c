<script lang="ts" module>
  export const hasPanel = true;
</script>

<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { LONGEST_EXPRESSION } from '../../../../shared/core/limits';
  import { otherSide, PARTIZAN_SIDES, SIDES } from '../../../../shared/core/players';
  import { abridge, capitalise, formatList, pluralise } from '../../../../shared/core/text';
  import { blockChart } from '../../../../shared/document/explanation-charts';
  import { chartFigure, joinSentences, type Figure } from '../../../../shared/document/figure';
  import type { Look } from '../../../../shared/document/look';
  import type { PlacedCell } from '../../../../shared/document/table';
  import { LIGHT } from '../../../../shared/figure/palette';
  import { COLOUR_NAMES } from '../../../../shared/figure/pictures/hackenbush-graph';
  import { edgePart, hackenbushPicture } from '../../../../shared/figure/pictures/picture';
  import { sumVerdict } from '../../../../shared/values/views/sum-words';
  import { getStudy } from '../../../study/context';
  import Explanations from '../../../study/Explanations.svelte';
  import { getEnvironment, offerFigure } from '../../../ui/context.svelte';
  import CopyTable from '../../../ui/tables/CopyTable.svelte';
  import DataTable from '../../../ui/tables/DataTable.svelte';
  import FigureLinks from '../../../ui/figures/FigureLinks.svelte';
  import { watchJob } from '../../../ui/jobs.svelte';
  import Easel from '../drawing/Easel.svelte';
  import Tools from '../drawing/Tools.svelte';
  import ComputersTurn from '../parts/ComputersTurn.svelte';
  import PlayTerms from '../parts/PlayTerms.svelte';
  import { subjectOf } from '../../../../shared/values/views/sum-figure';

  const RULES =
    'Left cuts blue (solid) edges, Right orange (hollow) ones, and either green (dotted) ones.';
  const MAX_LISTED = 200;
  const LONGEST_LABEL = 13;

  const { notices } = getEnvironment();
  const study = getStudy();
  const { sums } = study;
  const editor = sums.drawing;

  let stepping = $state(false);
  const question = (): { picture: string } | null =>
    editor.fault === null ? { picture: stepping ? editor.text : editor.bare } : null;
  const answer = watchJob('drawing', question);
  const cutAnswer = watchJob('cuts', () => (answer.fresh && answer.value ? question() : null));

  let lit = $state.raw<number[]>([]);
  const { edgeLabels } = $derived(sums.state);

  const report = $derived(editor.fault === null ? answer.value : undefined);
  const loose = $derived(editor.playing ? 0 : editor.graph.edges.length - editor.standing.length);
  /** By side. The worker numbers only the edges that stand. */
  const cuts = $derived.by(() => {
    const edges = new Map(editor.standing.map((edge, index) => [edgePart(index), edge]));
    const known = cutAnswer.fresh ? cutAnswer.value : undefined;
    return known?.map((side) => side.map((cut) => ({ ...cut, edge: edges.get(cut.part) ?? 0 })));
  });
  const labels = $derived.by(() => {
    if (edgeLabels === 'numbers') return editor.graph.edges.map((_, edge) => String(edge + 1));
    const all = edgeLabels === 'cuts' ? (cuts?.flat() ?? []) : [];
    return Object.fromEntries(
      all.map(({ edge, leaves }) => [edge, abridge(leaves, LONGEST_LABEL)]),
    );
  });
  const pieces = $derived(
    (answer.fresh && report && report.pieces.length > 1
      ? report.pieces.slice(0, MAX_LISTED)
      : []
    ).map(({ edges, value }) => ({
      edges: edges.map((edge) => editor.standing[edge]),
      text: abridge(value.shown, LONGEST_LABEL),
      value: value.shown,
    })),
  );
  const pieceTable = $derived({
    columns: ['Piece, by its edges', 'Value'],
    rows: pieces.map(({ edges, value }) => [
      formatList(edges.map((edge) => String(edge + 1))),
      value,
    ]),
    numeric: [1],
  });
  const nameOf = (edge: number): string =>
    `${capitalise(COLOUR_NAMES[editor.graph.edges[edge].colour])} edge ${edge + 1}`;
  const steps = $derived(report?.explanations ?? []);

  function figure({ answers }: Look): Figure {
    const name = report && answers ? `It is worth ${abridge(report.value.shown)}.` : '';
    const frames = [
      {
        picture: {
          ...hackenbushPicture(editor.graph, editor.standing),
          labels: answers ? labels : undefined,
        },
        caption: '',
        marked: [],
      },
    ];
    return chartFigure(blockChart({ kind: 'frames', name, frames, large: true }, LIGHT), {
      title: 'Hackenbush',
      words: joinSentences(
        RULES,
        answers && edgeLabels === 'cuts' && 'Beside each edge is the value that cutting it leaves.',
      ),
      from: null,
    });
  }
  offerFigure('hackenbush', figure, ['answers']);

  function openGraph(): void {
    const rules = { picture: editor.text, first: editor.mover === 0 ? 'left' : 'right' };
    notices.guard(study.showGraphOf({ game: 'hackenbush', rules }));
  }

  function pointing(edges: number[]): HTMLAttributes<HTMLElement> {
    const on = (): void => {
      lit = edges;
    };
    const off = (): void => {
      lit = [];
    };
    return {
      class: 'pickable',
      onpointerenter: on,
      onfocusin: on,
      onpointerleave: off,
      onfocusout: off,
    };
  }
</script>

{#snippet cell({ value, column }: PlacedCell)}
  {const text = $derived(String(value))}
  {#if column === 1}
    <span title={abridge(text, 500)}>{abridge(text, 12)}</span>
  {:else}
    <div class={{ 'muted small': column === 2 }}>{abridge(text, 26)}</div>
  {/if}
{/snippet}

<div class="split">
  <div class="column">
    {#if stepping && steps.length > 0}
      <div class="desk stack">
        <button class="link" onclick={() => (stepping = false)}>← Back to the drawing</button>
        <Explanations explanations={steps} subject={subjectOf('Green Hackenbush')} />
      </div>
    {:else}
      <Tools />
      {#if report && editor.fault === null && answer.refusal === undefined}
        <p class="above">
          <strong>= {abridge(report.value.shown, 40)}</strong>
          {sumVerdict(report.value)}
        </p>
      {/if}
      <Easel {labels} {pieces} {lit} />
      <label class="row text">
        As text
        <input
          class="field grow"
          aria-invalid={editor.fault !== null}
          placeholder="Such as LRL, or 0-1:L, 1-2:R, 2-2:G"
          maxlength={LONGEST_EXPRESSION - 20}
          spellcheck="false"
          value={sums.state.drawing}
          oninput={({ currentTarget }) => editor.write(currentTarget.value, true)}
        />
      </label>
    {/if}
  </div>
  <aside
    class="beside stack"
    aria-label="The drawing’s value"
    aria-busy={editor.fault === null && !(answer.fresh && (cutAnswer.fresh || !report))}
  >
    {#if editor.fault !== null}
      <p class="error" role="alert">The text cannot be read: {editor.fault}.</p>
    {:else if answer.refusal !== undefined}
      <p class="error" role="alert">{answer.refusal}</p>
    {:else if report}
      <div aria-live="polite">
        <p class="total">= <strong>{report.value.shown}</strong></p>
        <h2>{sumVerdict(report.value)}</h2>
      </div>
    {/if}
    {#if loose > 0}
      <p class="error" role="alert">
        {pluralise(loose, 'edge does', 'edges do')} not reach the ground, and {loose === 1
          ? 'is'
          : 'are'} left out of the value.
      </p>
    {/if}
    {#if editor.playing}
      {const own = $derived(cuts?.[editor.mover])}
      <PlayTerms
        names={PARTIZAN_SIDES}
        bind:first={sums.state.hackenbush.first}
        bind:computer={sums.state.hackenbush.computer}
        onchange={() => editor.play.resume()}
      />
      <div role="status">
        {#if own?.length === 0}
          <strong>
            {PARTIZAN_SIDES[editor.mover]} cannot cut, so {PARTIZAN_SIDES[otherSide(editor.mover)]} has
            won.
          </strong>
        {:else if editor.play.computersTurn}
          <ComputersTurn play={editor.play} />
        {:else}
          <strong>{PARTIZAN_SIDES[editor.mover]} to cut.</strong>
        {/if}
      </div>
    {/if}
    {#if steps.length > 0 && !stepping}
      <button class="button primary" onclick={() => (stepping = true)}>
        Step through fusion and the colon principle
      </button>
    {/if}
    <div class="row wrap">
      <button
        class="button"
        disabled={editor.standing.length === 0}
        onclick={() => study.addToSum(`hackenbush(${editor.text})`)}
      >
        Add to the sum
      </button>
      <button class="button" disabled={editor.standing.length === 0} onclick={openGraph}>
        Open its graph
      </button>
      <FigureLinks name="the drawing" />
    </div>
    {#if pieces.length > 0}
      <DataTable
        name="Pieces"
        table={pieceTable}
        rowAttributes={(row) => pointing(pieces[row].edges)}
        {cell}
      />
    {/if}
    <label class="row">
      On each edge
      <select class="field grow" aria-label="On each edge" bind:value={sums.state.edgeLabels}>
        <option value="cuts">What cutting it leaves</option><option value="numbers">
          Its number
        </option><option value="nothing">Nothing</option>
      </select>
    </label>
    {#if cutAnswer.refusal !== undefined}<p class="error">{cutAnswer.refusal}</p>{/if}
    {#each SIDES as side (side)}
      {const own = $derived(cuts?.[side] ?? [])}
      {const name = `${PARTIZAN_SIDES[side]}’s cuts`}
      {#if own.length > 0}
        {const table = $derived({
          columns: [name, 'Leaves', ''],
          rows: own.map(({ edge, leaves, wins, best }) => [
            nameOf(edge),
            leaves,
            [wins && 'wins', best && 'best'].filter(Boolean).join(', '),
          ]),
        })}
        <DataTable
          {name}
          table={{ ...table, rows: table.rows.slice(0, MAX_LISTED) }}
          rowAttributes={(row) => pointing([own[row].edge])}
          {cell}
        />
        <div class="row">
          <span class="grow muted small">
            {own.length > MAX_LISTED ? `The first ${MAX_LISTED} of ${own.length}.` : ''}
          </span>
          <CopyTable {name} {table} />
        </div>
      {/if}
    {/each}
  </aside>
</div>

<style>
  .text {
    padding: 6px 12px;
    border-top: 1px solid var(--border);
  }

  /* Where the panel is folded away or has gone underneath, the value stands over the drawing. */
  .above {
    display: none;
    padding: 0 12px;
  }

  .above strong {
    margin-right: 8px;
    font-size: 20px;
  }

  :global(.folded) .above {
    display: block;
  }

  @media (max-width: 999px) {
    .above {
      display: block;
    }
  }

  aside {
    padding: 10px 12px;
    overflow-y: auto;
  }
</style>
