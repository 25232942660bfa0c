<script lang="ts">
  import { LIMITS } from '../../../../shared/core/limits';
  import { matchesVerdict } from '../../../../shared/graph/words/conditions';
  import { getStudy } from '../../../study/context';
  import ConditionBox from '../../../ui/forms/ConditionBox.svelte';
  import { getEnvironment } from '../../../ui/context.svelte';
  import type { Explorer } from '../state/explorer.svelte';
  import { goTo } from '../state/navigation';
  import GoalRoutes from './GoalRoutes.svelte';
  import MatchList from './MatchList.svelte';
  import Suggestions from './Suggestions.svelte';
  import { positionText } from '../state/position-text';

  const { explorer }: { explorer: Explorer } = $props();

  const { notices, settings } = getEnvironment();
  const { games } = getStudy();

  const { inquiry, overview } = $derived(explorer);
  const { ask } = $derived(explorer.setup);
  const { matches, condition } = $derived(inquiry);
  // svelte-ignore state_referenced_locally
  const help = explorer.watch('conditionHelp', () => ({}));

  const isKept = $derived(
    games.conditions.some(({ game, text }) => game === overview.game && text === ask.text.trim()),
  );

  /** A box that is emptied goes back to reading each condition by its wording. */
  function type(text: string): void {
    ask.text = text;
    if (text.trim() === '') ask.claim = null;
  }

  function keep(): void {
    if (games.conditions.length < LIMITS.keptConditions)
      games.conditions.push({ game: overview.game, text: ask.text.trim(), claim: ask.claim });
    else notices.tell(`A study keeps up to ${LIMITS.keptConditions} conditions. Forget one first.`);
  }

  function filterTraps(on: boolean): void {
    ask.filtersTraps = on;
    if (!on) return;
    settings.positionPanel = true;
    games.sideTab = 'traps';
  }
</script>

<div class="ask stack">
  <p class="muted small">Describe some positions, or make a claim about all of them.</p>
  <ConditionBox
    id="condition"
    label="Condition"
    example="such as {help.value?.examples[0].text ?? 'win'}"
    completions={help.value?.completions ?? []}
    fault={inquiry.fault}
    onenter={() => inquiry.enter()}
    bind:text={() => ask.text, type}
  />
  {#if inquiry.awaitsEnter && ask.text.trim() !== ''}
    <p class="muted small">This game is large, so press Enter to test it.</p>
  {/if}

  {#if matches && condition}
    {const { claim, count, positions } = $derived(matches)}
    <div class="row reading" role="radiogroup" aria-label="Read it as">
      <label class="row">
        <input
          type="radio"
          name="reading"
          checked={!claim}
          onchange={() => (ask.claim = false)}
        />Find
      </label>
      <label class="row">
        <input
          type="radio"
          name="reading"
          checked={claim}
          onchange={() => (ask.claim = true)}
        />Test as a claim
      </label>
      <span class="grow"></span>
      <button class="link" disabled={isKept} onclick={keep}>{isKept ? 'Kept' : 'Keep'}</button>
    </div>
    <div
      class={claim ? (count > 0 ? 'error' : 'success') : 'card'}
      role="status"
      aria-label="Answer"
      aria-busy={inquiry.busy}
    >
      <strong>{matchesVerdict(matches)}</strong>
      {#if claim && count > 0}
        {#if matches.absence !== undefined}<p>{matches.absence}</p>{/if}
        <p>
          The smallest counterexample is
          <button
            class="link"
            title="Walk to it"
            onclick={() => goTo(explorer, positions[0], false)}
          >
            {positionText(explorer, positions[0])}
          </button>.
        </p>
      {:else if claim}
        <p class="small">
          That is every position that this start reaches. It says nothing of larger games.
        </p>
      {/if}
    </div>
    {#if count > 0}
      <div class="row reading wrap">
        <label class="row"><input type="checkbox" bind:checked={ask.highlights} />Ring them</label>
        <label class="row">
          <input type="checkbox" bind:checked={() => ask.filtersTraps, filterTraps} />Filter the
          traps
        </label>
      </div>
      <GoalRoutes {explorer} goal={condition} />
    {/if}
  {/if}

  <Suggestions {explorer} help={help.value} />
  {#if matches && condition && matches.count > 0}<MatchList {explorer} {matches} {condition} />{/if}
</div>

<style>
  .ask {
    padding: 0 8px;
  }

  .reading {
    gap: 2px 8px;
    white-space: nowrap;
  }

  .card {
    padding: 7px 9px;
    border-left: 3px solid var(--match);
    border-radius: 4px;
    background: var(--raised);
  }
</style>
