<script lang="ts">
  import { LIMITS } from '../../../../../shared/core/limits';
  import type { OptionField } from '../../../../../shared/core/options';
  import type { Overview } from '../../../../../shared/graph/results';
  import { axisFor, type SweepAxis as Axis } from '../../../../../shared/graph/views/sweep/results';
  import NumberField from '../../../../ui/forms/NumberField.svelte';

  interface Props {
    label: string;
    fields: OptionField[];
    /** Of the open game. */
    overview: Overview;
    axis: Axis | null;
    optional?: boolean;
    onchange: (axis: Axis | null) => void;
  }

  const { label, fields, overview, axis, optional = false, onchange }: Props = $props();

  const field = $derived(fields.find(({ name }) => name === axis?.option));

  function choose(option: string): void {
    const chosen = fields.find(({ name }) => name === option);
    onchange(chosen ? axisFor(chosen, overview) : null);
  }
</script>

<fieldset class="row" aria-label={label}>
  {label}
  <select
    class="field"
    aria-label="{label} option"
    value={field?.name ?? ''}
    onchange={({ currentTarget }) => choose(currentTarget.value)}
  >
    {#if optional}<option value="">None</option>{/if}
    {#each fields as { name, label: title } (name)}<option value={name}>{title}</option>{/each}
  </select>
  {#if axis && field?.type === 'integer'}
    {const { least, most } = $derived(field)}
    <NumberField
      label="from"
      value={axis.from}
      {least}
      {most}
      onchange={(from) =>
        onchange({
          ...axis,
          from,
          to: Math.min(Math.max(from, axis.to), from + LIMITS.sweepValues - 1),
        })}
    />
    <NumberField
      label="to"
      value={axis.to}
      least={axis.from}
      most={Math.min(most, axis.from + LIMITS.sweepValues - 1)}
      onchange={(to) => onchange({ ...axis, to })}
    />
  {/if}
</fieldset>
