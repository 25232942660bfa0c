<script lang="ts">
  import { getEnvironment } from '../context.svelte';
  import { typedNumber } from './typed-number';

  interface Props {
    label: string;
    value: number;
    least: number;
    most: number;
    hint?: string;
    wide?: boolean;
    /** Whether it takes numbers that are not whole. */
    fractional?: boolean;
    onchange: (value: number) => void;
  }

  const { label, value, least, most, hint, wide, fractional, onchange }: Props = $props();

  const { notices } = getEnvironment();

  /** A setting with no wrong answer: what is typed is brought into range. */
  function commit({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void {
    const settled = typedNumber(input, notices) ?? value;
    input.valueAsNumber = settled;
    if (settled !== value) onchange(settled);
  }
</script>

<label class="row" title={hint}>
  {label}
  <input
    class="field"
    type="number"
    style:width={wide ? '80px' : null}
    min={least}
    max={most}
    step={fractional ? 'any' : undefined}
    {value}
    onchange={commit}
  />
</label>
