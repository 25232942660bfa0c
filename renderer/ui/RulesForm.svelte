<script lang="ts">
  import { LONGEST_EXPRESSION } from '../../shared/core/limits';
  import {
    missingNeed,
    type OptionField,
    type OptionValue,
    type Rules,
  } from '../../shared/core/options';

  /** A longer text gets a line to itself. */
  const LONG = 13;

  interface Props {
    fields: OptionField[];
    rules: Rules;
    /** The last rules that were not refused, if these were. */
    accepted?: Rules;
    onchange: (rules: Rules) => void;
  }

  const { fields, rules, accepted, onchange }: Props = $props();

  function applies(field: OptionField, under: Rules): boolean {
    return missingNeed(field, under, fields) === undefined;
  }

  /** An option that no longer matters goes back to its default, so that the rules can match a preset. */
  function set(name: string, value: OptionValue): void {
    const next = { ...rules, [name]: value };
    for (const field of fields) if (!applies(field, next)) next[field.name] = field.default;
    onchange(next);
  }
</script>

<fieldset aria-label="Rules">
  {#each fields as field (field.name)}
    {const { name } = $derived(field)}
    {#if applies(field, rules)}
      <label
        class={[
          'row',
          {
            nested: field.needs,
            long: String(field.default).length > LONG || String(rules[name]).length > LONG,
          },
        ]}
        title={field.help}
      >
        <span class="grow">{field.label}</span>
        {#if field.type === 'switch'}
          <input
            type="checkbox"
            checked={rules[name] === true}
            onchange={({ currentTarget }) => {
              set(name, currentTarget.checked);
            }}
          />
        {:else if field.type === 'integer'}
          <input
            class="field"
            type="number"
            style:min-width="calc({String(rules[name]).length}ch + 32px)"
            aria-invalid={accepted && String(accepted[name]) !== String(rules[name])}
            min={field.least}
            max={field.most}
            value={rules[name]}
            onchange={({ currentTarget }) => {
              set(name, currentTarget.value);
            }}
          />
        {:else if field.type === 'text'}
          <input
            class="field text"
            maxlength={LONGEST_EXPRESSION}
            aria-invalid={accepted && accepted[name] !== rules[name]}
            value={rules[name]}
            onchange={({ currentTarget }) => set(name, currentTarget.value)}
          />
        {:else}
          <select
            class="field"
            aria-label={field.label}
            value={rules[name]}
            onchange={({ currentTarget }) => {
              set(name, currentTarget.value);
            }}
          >
            {#each field.choices as choice (choice)}<option>{choice}</option>{/each}
          </select>
        {/if}
      </label>
    {/if}
  {/each}
</fieldset>

<style>
  fieldset {
    margin: 0 8px;
    padding-top: 6px;
    border-top: 1px solid var(--border);
  }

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

  .long .text {
    width: 100%;
  }

  .nested {
    padding-left: 12px;
  }

  .field {
    height: 26px;
    margin-block: 2px;
  }
</style>
