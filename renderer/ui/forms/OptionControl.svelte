<script lang="ts">
  import { PlyscopeError, type Ambiguity } from '../../../shared/core/errors';
  import { LONGEST_EXPRESSION } from '../../../shared/core/limits';
  import { hasCount, plainList, settleList } from '../../../shared/core/number-lists';
  import type { OptionField, OptionValue } from '../../../shared/core/options';
  import { Answers } from '../../../shared/core/reading';
  import Readings from './Readings.svelte';

  /** A longer text gets a line to itself. */
  const LONG = 13;

  interface Props {
    field: OptionField;
    value: OptionValue;
    /** Whether the rules were refused with this value in them. */
    refused: boolean;
    /** Whether it stands alone under a question, which says all that its label would. */
    unlabelled?: boolean;
    onchange: (value: OptionValue) => void;
  }

  const { field, value, refused, unlabelled = false, onchange }: Props = $props();

  const long = $derived(
    unlabelled || String(field.default).length > LONG || String(value).length > LONG,
  );

  const held = $derived(field.list ? plainList(String(value)) : String(value));
  /** What the text field shows: the value that is held, until the user types over it. */
  let text = $derived(held);
  /** It is about one text, and goes when the field shows another. */
  let question = $state.raw<{ text: string; ambiguity: Ambiguity } | null>(null);
  const ambiguity = $derived(question?.text === text ? question.ambiguity : null);

  /** Hands the text on, unless it is a list with two meanings and `read` names neither. */
  function takeText(read = ''): void {
    try {
      if (field.list) text = settleList(text, new Answers(read), hasCount(field.list.count));
    } catch (error) {
      if (!(error instanceof PlyscopeError) || !error.details.ambiguity) throw error;
      question = { text, ambiguity: error.details.ambiguity };
      return;
    }
    onchange(text);
  }
</script>

<label class={['row', { nested: field.needs, long }]} title={field.help}>
  {#if !unlabelled}<span class="grow">{field.label}</span>{/if}
  {#if field.type === 'switch'}
    <input
      type="checkbox"
      checked={value === true}
      onchange={({ currentTarget }) => onchange(currentTarget.checked)}
    />
  {:else if field.type === 'integer'}
    <input
      class="field"
      type="number"
      style:min-width="calc({Math.max(String(value).length, field.zero?.length ?? 0)}ch + 32px)"
      aria-invalid={refused}
      min={field.least}
      max={field.most}
      placeholder={field.zero}
      value={field.zero !== undefined && value === 0 ? '' : value}
      onchange={({ currentTarget }) =>
        onchange(currentTarget.value || (field.zero === undefined ? '' : 0))}
    />
  {:else if field.type === 'text'}
    <input
      class="field text"
      maxlength={LONGEST_EXPRESSION}
      aria-invalid={refused || ambiguity !== null}
      bind:value={text}
      onchange={() => takeText()}
    />
  {:else}
    <select
      class="field"
      aria-label={field.label}
      {value}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    >
      {#each field.choices as choice (choice)}<option value={choice}>
          {field.choiceLabels?.[choice] ?? choice}
        </option>{/each}
    </select>
  {/if}
</label>
{#if ambiguity}
  <div class="question small"><Readings {ambiguity} onchoose={takeText} /></div>
{/if}

<style>
  label {
    min-height: 25px;
  }

  .text {
    width: 110px;
  }

  .long {
    flex-wrap: wrap;
    gap: 0;
  }

  .long .grow {
    flex-basis: 100%;
  }

  .long .text,
  .long select {
    width: 100%;
  }

  .question {
    margin: 4px 0 8px;
  }

  .nested {
    padding-left: 12px;
  }

  .field {
    height: 26px;
    margin-block: 2px;
  }
</style>
