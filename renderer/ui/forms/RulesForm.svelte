<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    missingNeed,
    type FormQuestion,
    type OptionField,
    type OptionValue,
    type Rules,
  } from '../../../shared/core/options';
  import { getEnvironment } from '../context.svelte';
  import OptionControl from './OptionControl.svelte';

  interface Props {
    fields: OptionField[];
    /** A long form is folded under these. */
    questions?: FormQuestion[];
    rules: Rules;
    /** The last rules that were not refused, if these were. */
    accepted?: Rules;
    /** Whether the game that they make is between Left and Right. Until that is known, it may be. */
    partizan?: boolean;
    onchange: (rules: Rules) => void;
  }

  const WHOLE_FORM = 'Change the rules';

  const { fields, questions, rules, accepted, partizan = true, onchange }: Props = $props();

  const { openQuestions } = getEnvironment().settings;

  function applies(field: OptionField, under: Rules): boolean {
    return missingNeed(field, under, fields) === undefined;
  }

  function isOffered(field: OptionField): boolean {
    return applies(field, rules) && (partizan || !field.partizanOnly);
  }

  /** An option that no longer matters goes back to its default, so that the rules can match a preset. */
  function set(name: string, value: OptionValue): void {
    const next = { ...rules, [name]: value };
    for (const field of fields) if (!applies(field, next)) next[field.name] = field.default;
    onchange(next);
  }

  function fieldsOf(question: FormQuestion, all: FormQuestion[]): OptionField[] {
    const listed = question.options.flatMap(
      (name) => fields.find((field) => field.name === name) ?? [],
    );
    const unlisted = fields.filter(
      ({ name }) => !all.some(({ options }) => options.includes(name)),
    );
    return question === all.at(-1) ? [...listed, ...unlisted] : listed;
  }
</script>

{#snippet controls(shown: OptionField[], unlabelled = false)}
  {#each shown.filter(isOffered) as field (field.name)}
    {const value = $derived(rules[field.name] ?? field.default)}
    <OptionControl
      {field}
      {value}
      {unlabelled}
      refused={accepted !== undefined && String(accepted[field.name]) !== String(value)}
      onchange={(changed) => set(field.name, changed)}
    />
  {/each}
{/snippet}

{#snippet fold(name: string, text: string, content: Snippet)}
  <details bind:open={() => openQuestions[name] ?? false, (open) => (openQuestions[name] = open)}>
    <summary class="link">{text}</summary>
    <div>{@render content()}</div>
  </details>
{/snippet}

{#snippet folded()}
  {#each questions ?? [] as question (question.text)}
    {const own = $derived(fieldsOf(question, questions ?? []))}
    {const text = $derived(
      question.text.replace(/\{(\w+)\}/, (_, name: string) => String(rules[name])),
    )}
    {#snippet answers()}
      {@render controls(own, own.length === 1 && own[0].type === 'choice')}
    {/snippet}
    {@render fold(question.text, text, answers)}
  {/each}
{/snippet}

<fieldset aria-label="Rules">
  {#if questions?.length}
    {@render fold(WHOLE_FORM, WHOLE_FORM, folded)}
  {:else}
    {@render controls(fields)}
  {/if}
</fieldset>

<style>
  fieldset {
    margin: 0 8px;
    padding-top: 6px;
    border-top: 1px solid var(--border);
  }

  summary {
    padding: 3px 0;
  }

  fieldset > details > summary {
    font-weight: 600;
    color: var(--ink);
  }

  div {
    padding-bottom: 6px;
  }
</style>
