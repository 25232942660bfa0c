<script lang="ts">
  import { describeMove } from '../../../../../shared/board/describe';
  import { MAX_RULES, type MoveData } from '../../../../../shared/board/schema';
  import AddRule from './AddRule.svelte';
  import { withMove, withoutMove } from './edits';
  import FaultNotes from './FaultNotes.svelte';
  import { faultsWithin, type Form } from './form';
  import { MOVE_KINDS } from './kinds';
  import { pictureOfMove } from './move-picture';
  import MoveFields from './MoveFields.svelte';
  import RuleCard from './RuleCard.svelte';

  let { form, open = $bindable() }: { form: Form; open: string | null } = $props();

  const { data } = $derived(form);

  function add(kind: MoveData['kind']): void {
    const next = withMove(data, kind);
    open = `moves.${next.moves.length - 1}`;
    form.onchange(next);
  }
</script>

<section class="stack" aria-label="Moves" tabindex="-1">
  <div class="row">
    <h2 class="grow">What can a player do on a turn?</h2>
    {#if data.moves.length < MAX_RULES}<AddRule
        label="Add a move"
        kinds={MOVE_KINDS}
        onadd={add}
      />{/if}
  </div>
  {#each data.moves as move, index (index)}
    <RuleCard
      {form}
      path={['moves', index]}
      kind={pictureOfMove(move, data)}
      sentence={describeMove(move, data)}
      onremove={() => form.onchange(withoutMove(data, index))}
      bind:open
    >
      <MoveFields {form} path={['moves', index]} {move} />
    </RuleCard>
  {/each}
  <FaultNotes
    {form}
    faults={faultsWithin(form, ['moves']).filter(({ path }) => path.length === 1)}
  />
</section>
