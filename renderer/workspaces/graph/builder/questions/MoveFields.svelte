<script lang="ts">
  import { Unfinished, type DataPath } from '../../../../../shared/board/fault';
  import { siteNoun } from '../../../../../shared/board/nouns';
  import type { Kin, MoveData } from '../../../../../shared/board/schema';
  import Answer from './Answer.svelte';
  import DirectionsField from './DirectionsField.svelte';
  import { faultsWithin, type Form } from './form';
  import SitesField from './SitesField.svelte';
  import Tick from './Tick.svelte';
  import WhoseField from './WhoseField.svelte';

  const KIN: Record<Kin, string> = { enemy: 'an enemy', friend: 'a friend', any: 'any piece' };
  const BESIDE = [
    ['beside', 'Only beside'],
    ['notBeside', 'Never beside'],
  ] as const;
  /** The keys whose questions are always in sight. */
  const UNFOLDED: DataPath = ['kind', 'side', 'directions'];

  const { form, path, move }: { form: Form; path: DataPath; move: MoveData } = $props();

  const sites = $derived(`${siteNoun(form.data.board)}s`);
  const mayCapture = $derived(move.kind === 'jump' || move.kind === 'slide');
  const hasFoldedFault = $derived(
    faultsWithin(form, path).some(
      (fault) => !(fault instanceof Unfinished) && !UNFOLDED.includes(fault.path.at(2) ?? 'kind'),
    ),
  );
  let isUnfolded = $state(false);

  $effect(() => {
    if (hasFoldedFault) isUnfolded = true;
  });
</script>

<WhoseField {form} {path} side={move.side} />
{#if move.kind !== 'place' && move.kind !== 'fly' && move.kind !== 'off'}
  <DirectionsField {form} {path} rule={move} />
{/if}
<details bind:open={isUnfolded}>
  <summary class="muted">
    {mayCapture ? 'Capturing, and other conditions' : 'Conditions: when and where'}
  </summary>
  {#if isUnfolded}
    <div class="stack" {@attach (folded) => folded.scrollIntoView({ block: 'nearest' })}>
      {#if move.kind === 'jump'}
        <div class="ask">
          <span>Over</span>
          <Answer
            label="Over"
            choices={KIN}
            current={move.over}
            onchoose={(kin) => form.set([...path, 'over'], kin)}
          />
        </div>
        <Tick
          {form}
          path={[...path, 'captures']}
          label="It captures an enemy that it jumps"
          checked={move.captures}
        />
      {:else if move.kind === 'slide'}
        <Tick
          {form}
          path={[...path, 'captures']}
          label="It may end on an enemy, and capture it"
          checked={move.captures}
        />
        <Tick
          {form}
          path={[...path, 'allTheWay']}
          label="It must go as far as it can"
          checked={move.allTheWay}
        />
      {/if}
      {#if move.kind !== 'place' && move.kind !== 'drop'}
        <Tick
          {form}
          path={[...path, 'afterPlacing']}
          label="Only after all its pieces are placed"
          checked={move.afterPlacing}
        />
        <SitesField
          {form}
          path={[...path, 'from']}
          label="From"
          names={move.from}
          usual={move.kind === 'off' ? 'the far edge' : 'anywhere'}
          prompt="Click the {sites} where this move may start."
        />
      {/if}
      {#if move.kind !== 'off'}
        <SitesField
          {form}
          path={[...path, 'to']}
          label="To"
          names={move.to}
          usual="anywhere"
          prompt="Click the {sites} where this move may end."
        />
      {/if}
      {#each BESIDE as [key, label] (key)}
        <div class="ask">
          <span>{label}</span>
          <Answer
            {label}
            choices={{ none: '(no condition)', ...KIN }}
            current={move[key] ?? 'none'}
            onchoose={(kin) => form.set([...path, key], kin === 'none' ? undefined : kin)}
          />
        </div>
      {/each}
    </div>
  {/if}
</details>

<style>
  .stack {
    gap: 5px;
    margin-top: 6px;
  }
</style>
