<script lang="ts">
  import { describeEnd } from '../../../../../shared/board/describe';
  import { sideName } from '../../../../../shared/board/nouns';
  import { MAX_RULES } from '../../../../../shared/board/schema';
  import AddRule from './AddRule.svelte';
  import { cardEnds, withEnd, withEndsSwapped } from './edits';
  import EndFields from './EndFields.svelte';
  import type { Form } from './form';
  import { END_KINDS, type CardEnd } from './kinds';
  import RuleCard from './RuleCard.svelte';
  import StuckQuestion from './StuckQuestion.svelte';

  /** Each side may need an end for having no move. */
  const MAX_CARDS = MAX_RULES - 2;

  let { form, open = $bindable() }: { form: Form; open: string | null } = $props();

  let section: HTMLElement;

  const { data } = $derived(form);
  const cards = $derived(cardEnds(data));

  function add(kind: CardEnd['kind']): void {
    open = `ends.${cards.length}`;
    form.onchange(withEnd(data, kind));
  }

  function swap(index: number, other: number): void {
    // The button is about to go, and the focus must stay in this section to be passed on.
    section.focus({ preventScroll: true });
    open = `ends.${other}`;
    form.onchange(withEndsSwapped(data, index, other));
  }
</script>

<section class="stack" aria-label="Ends" tabindex="-1" bind:this={section}>
  <div class="row">
    <h2 class="grow">How does the game end?</h2>
    {#if cards.length < MAX_CARDS}<AddRule label="Add an end" kinds={END_KINDS} onadd={add} />{/if}
  </div>
  {#each cards as { end, index }, place (index)}
    <RuleCard
      {form}
      path={['ends', index]}
      kind={END_KINDS[end.kind]}
      sentence={describeEnd(end, data, end.side && sideName(data, end.side))}
      onremove={() => form.set(['ends', index], undefined)}
      bind:open
    >
      <EndFields {form} {index} {end} />
      {#if cards.length > 1}
        <div class="row">
          <span class="grow muted">If two are met, the upper one counts.</span>
          {#if place > 0}
            <button class="link" onclick={() => swap(index, cards[place - 1].index)}>
              Move up
            </button>
          {/if}
          {#if place < cards.length - 1}
            <button class="link" onclick={() => swap(index, cards[place + 1].index)}>
              Move down
            </button>
          {/if}
        </div>
      {/if}
    </RuleCard>
  {/each}
  <StuckQuestion {form} />
</section>
