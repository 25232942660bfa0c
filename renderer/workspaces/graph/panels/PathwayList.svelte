<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { LIMITS } from '../../../../shared/core/limits';
  import type { PathwayKind } from '../../../../shared/graph/analysis/pathways';
  import { capitalise, formatCount } from '../../../../shared/core/text';
  import type { LineReport } from '../../../../shared/graph/results';
  import type { Pathway } from '../../../../shared/graph/drawing/highlights';
  import {
    lineLength,
    PATHWAY_TITLES,
    pathwayAbout,
    pathwayLength,
  } from '../../../../shared/graph/words/pathways';
  import type { LineRequest } from '../../../../shared/protocol';
  import { isRefusal, messageOf } from '../../../core/connection.svelte';
  import { getEnvironment } from '../../../ui/context.svelte';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { settlePosition } from '../state/navigation';
  import type { HighlightName } from '../../../../shared/graph/drawing/drawing';

  interface Entry {
    title: string;
    about: string;
    request: LineRequest;
    /** Known without asking. */
    length?: string;
    highlight?: HighlightName;
  }

  const { explorer }: { explorer: Explorer } = $props();

  const { asking, settings } = getEnvironment();

  const { overview, walk, pathways } = $derived(explorer);
  let picked = $state.raw<{ entry: Entry; index: number; report?: LineReport; problem?: string }>();
  let from = $state('');
  let to = $state('');

  function highlightOf(kind: PathwayKind): HighlightName | undefined {
    if (kind !== 'longestForcedWin') return kind;
    return overview.cyclic ? 'longest' : undefined;
  }

  const entries = $derived.by((): Entry[] => {
    if (!pathways) return [];
    const main = (Object.keys(PATHWAY_TITLES) as PathwayKind[]).map((kind): Entry => ({
      title: PATHWAY_TITLES[kind],
      about: pathwayAbout(kind, pathways[kind]),
      request: { kind },
      length: pathwayLength(kind, pathways[kind]),
      highlight: highlightOf(kind),
    }));
    const wins = ([0, 1] as const).map((side): Entry => ({
      title: `Shortest win for ${overview.sides[side]}`,
      about: 'With the other side helping.',
      request: { kind: 'shortestWin', side },
    }));
    const simple: Entry = {
      title: 'Longest with no repeat',
      about: 'A whole game that visits no position twice.',
      request: { kind: 'longestSimple' },
    };
    return [...main, ...(overview.cyclic ? [simple] : []), ...wins];
  });

  function browse({ title }: Entry, { positions: line, from: before, length }: Pathway): void {
    walk.go({ line, cursor: 0, source: title, before, after: length - before - line.length });
  }

  /** The dialog writes the line being browsed, which may have become another since this one was picked. */
  function writeOut(entry: Entry, pathway: Pathway): void {
    if (walk.line !== pathway.positions) browse(entry, pathway);
    settings.dialog = 'notation';
  }

  async function pick(entry: Entry, index = 0, first = 0): Promise<void> {
    try {
      const report = await explorer.session.call('line', {
        request: entry.request,
        index,
        from: first,
        limit: LIMITS.linePage,
      });
      picked = { entry, index, report };
      if (!report.pathway) return;
      if (entry.highlight) explorer.ticked[entry.highlight] = true;
      browse(entry, report.pathway);
    } catch (error) {
      if (isRefusal(error)) picked = { entry, index, problem: messageOf(error) };
      else explorer.report(error);
    }
  }

  async function route(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      const first = from.trim()
        ? await settlePosition(explorer, asking, from.trim())
        : walk.chosen.named;
      const last = first === null ? null : await settlePosition(explorer, asking, to);
      if (first === null || last === null) return;
      // Stepping along the route changes the chosen position, so the field keeps the one that was meant.
      from = first;
      to = last;
      await pick({ title: 'Route', about: '', request: { kind: 'route', from, to } });
    } catch (error) {
      explorer.report(error);
    }
  }
</script>

{#snippet result(title: string)}
  {#if picked?.entry.title === title}
    {const { entry, index, report, problem } = $derived(picked)}
    <div class="result" role="status">
      {#if !report}
        <p class="error">{problem}</p>
      {:else if entry.length === undefined}
        <p>
          {#if !report.pathway}There is no such line.
          {:else}{report.exact ? '' : 'At least '}{lineLength(
              report.pathway.length - 1,
            )}{report.exact ? '' : ': the longest that a search has found'}{/if}
        </p>
      {/if}
      {#if report?.pathway}
        {const pathway = $derived(report.pathway)}
        {const { from: first, length } = $derived(pathway)}
        {#if length > LIMITS.linePage}
          <div class="row small">
            <IconButton
              icon={ChevronLeft}
              label="Earlier part of the line"
              disabled={first === 0}
              onclick={() => pick(entry, index, first - LIMITS.linePage)}
            />
            <span>
              Moves {formatCount(first)} to {formatCount(
                first + report.pathway.positions.length - 1,
              )}
            </span>
            <IconButton
              icon={ChevronRight}
              label="Later part of the line"
              disabled={first + LIMITS.linePage >= length}
              onclick={() => pick(entry, index, first + LIMITS.linePage)}
            />
          </div>
        {/if}
        {const ties = $derived(Number(report.ties))}
        <div class="row small">
          {#if ties > 1}
            <IconButton
              icon={ChevronLeft}
              label="Previous tied line"
              disabled={index === 0}
              onclick={() => pick(entry, index - 1)}
            />
            {const bound = $derived(report.tiesCapped ? 'at least ' : '')}
            <span>
              {formatCount(index + 1)} of {bound}{formatCount(report.ties ?? '')} that tie
            </span>
            <IconButton
              icon={ChevronRight}
              label="Next tied line"
              disabled={index + 1 >= ties}
              onclick={() => pick(entry, index + 1)}
            />
          {:else if ties === 1}
            <span class="muted">The only one.</span>
          {/if}
          <span class="grow"></span>
          <button class="link" onclick={() => writeOut(entry, pathway)}>Write it out</button>
        </div>
      {/if}
    </div>
  {/if}
{/snippet}

<ol aria-label="Pathways">
  {#each entries as entry (entry.title)}
    <li>
      <button class="item" aria-current={walk.source === entry.title} onclick={() => pick(entry)}>
        <span>
          <strong>{entry.title}</strong>{entry.length === undefined
            ? ''
            : ` · ${capitalise(entry.length)}`}
        </span>
        <span class="muted small">{entry.about}</span>
      </button>
      {@render result(entry.title)}
    </li>
  {/each}
</ol>

<form class="stack" aria-label="Shortest route" onsubmit={route}>
  <strong>Shortest route between two positions</strong>
  <div class="row">
    <input
      class="field grow"
      aria-label="Route from"
      placeholder="From here"
      maxlength="1000"
      bind:value={from}
    />
    <input
      class="field grow"
      aria-label="Route to"
      placeholder="To"
      maxlength="1000"
      bind:value={to}
    />
    <button class="button">Go</button>
  </div>
</form>
{@render result('Route')}

<style>
  .item {
    display: grid;
    padding-block: 4px;
  }

  form {
    gap: 4px;
    padding: 6px 8px;
  }

  .result {
    padding: 2px 8px 6px;
  }
</style>
