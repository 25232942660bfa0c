<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { textWidth } from '../../../../shared/figure/font';
  import type { NormalFormReport, TreeOverview } from '../../../../shared/strategic/results';
  import {
    normalFormColumns,
    normalFormTable,
    strategyHeading,
    type MatrixMarks,
  } from '../../../../shared/strategic/views/tables';
  import DataTable from '../../../ui/tables/DataTable.svelte';

  interface Props {
    form: NormalFormReport;
    overview: TreeOverview;
    marks: MatrixMarks;
    /** A strategy for each player. */
    picked?: string;
    onpick?: (chosen: number[]) => void;
  }

  const { form, overview, marks, picked, onpick }: Props = $props();

  const { players } = $derived(overview);
  // The key stands under the pane, where it does not scroll away.
  const table = $derived({ ...normalFormTable(form, overview, marks), key: undefined });
  const columns = $derived(normalFormColumns(form));
  const rows = $derived(form.strategies[0]);

  /** About how many ems the table takes, so that its text can be as large as the pane allows. */
  const extent = $derived.by(() => {
    const widest = (texts: string[]): number =>
      texts.reduce((max, text) => Math.max(max, textWidth(text, 1, true)), 0) + 1.3;
    const namesOf = (player: number): string[] =>
      form.strategies[player].map((_, index) =>
        strategyHeading(form, players, [player, index], marks),
      );
    const others = [...players.keys()].slice(1).flatMap(namesOf);
    const cell = widest([...others, ...form.cells.map(({ payoffs }) => `${payoffs.join(', ')} *`)]);
    return {
      across: widest([players[0], ...namesOf(0)]) + columns.length * cell + 0.5,
      down: 2.9 * rows.length + 2.4 * players.length + 1,
    };
  });

  function choosing(row: number, column: number): HTMLAttributes<HTMLElement> {
    const chosen = [row, ...columns[column - 1]];
    return {
      class: { pickable: onpick, picked: String(chosen) === picked },
      onclick: () => onpick?.(chosen),
    };
  }

  function showPlayed(scroller: HTMLElement): void {
    if (marks.mix)
      scroller.querySelector('.ring')?.scrollIntoView({ block: 'center', inline: 'center' });
  }
</script>

{#snippet strategy(player: number, index: number)}
  {const by = $derived(marks.answers ? form.strategies[player][index].dominatedBy : null)}
  <span
    class={{
      name: true,
      gone: marks.removed?.[player].includes(index),
      beating: marks.beating?.[player].includes(index),
    }}
    title={by && `Dominated by ${by}`}
  >
    {strategyHeading(form, players, [player, index], marks)}
  </span>
  {#if marks.mix?.[player][index] && marks.mix[player][index] !== '1'}
    <span class="chance">{marks.mix[player][index]}</span>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="matrix"
  role="region"
  aria-label="The normal form"
  tabindex="0"
  style:--across={extent.across}
  style:--down={extent.down}
  {@attach showPlayed}
>
  <DataTable name="Normal form" {table} grid cellAttributes={choosing}>
    {#snippet caption()}
      {#if players.length === 2}<caption class="player1">{players[1]}</caption>{/if}
    {/snippet}
    {#snippet heading({ column })}
      {#if column === 0}
        <span class="player0">{players[0]}</span>
      {:else}
        {#each columns[column - 1] as index, i (i)}{@render strategy(
            i + 1,
            index,
          )}{:else}Payoff{/each}
      {/if}
    {/snippet}
    {#snippet cell({ row, column })}
      {#if column === 0}
        {@render strategy(0, row)}
      {:else}
        {const { payoffs, best } = $derived(form.cells[row * columns.length + column - 1])}
        {const equilibrium = $derived(marks.answers && best.every(Boolean))}
        <span class={{ equilibrium }}>
          {#each payoffs as payoff, player (player)}{player > 0 ? ', ' : ''}<span
              class={[`player${player}`, { best: marks.answers && best[player] }]}
            >
              {payoff}
            </span>{/each}{equilibrium ? ' *' : ''}
        </span>
      {/if}
    {/snippet}
  </DataTable>
</div>

<style>
  .matrix {
    container-type: size;
  }

  .matrix :global(table) {
    font-size: clamp(13px, min(100cqw / var(--across), 100cqh / var(--down)), 52px);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    white-space: nowrap;
  }

  caption {
    padding: 0 0 0.2em 25%;
    font-weight: 600;
  }

  .matrix :global(:is(th, td)) {
    height: 2.7em;
    padding: 0 0.6em;
    text-align: center;
  }

  .matrix :global(th) {
    position: sticky;
    top: 0;
    left: 0;
    font-weight: 600;
    background: var(--surface);
  }

  .name,
  .chance {
    display: block;
  }

  .matrix :global(thead th) {
    left: auto;
    z-index: 1;
  }

  .matrix :global(tbody th) {
    top: auto;
  }

  .matrix :global(thead th:first-child) {
    left: 0;
    z-index: 2;
    background: var(--paper);
  }

  .player0 {
    color: var(--firstStrong);
  }

  .player1 {
    color: var(--secondStrong);
  }

  .chance {
    font-size: max(13px, 0.75em);
    font-weight: 500;
  }

  .best {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  .equilibrium {
    font-weight: 700;
  }

  .matrix :global(.ring),
  .beating {
    background: var(--accentSoft);
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  .beating {
    padding: 0 0.3em;
    border-radius: 0.3em;
  }

  .gone,
  .matrix :global(.draw),
  .matrix :global(.draw span) {
    color: var(--muted);
    text-decoration: line-through;
  }

  .matrix :global(.pickable:hover),
  .matrix :global(.picked) {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
</style>
