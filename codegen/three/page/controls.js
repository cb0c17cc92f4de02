// A control for each parameter. Exported by Orrery. The next export replaces this file.

import * as THREE from 'three';

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function slider(parameter, value, set) {
  const { min = Math.min(0, 2 * value), max = Math.max(1, 2 * value), unit = '' } = parameter;
  const [toTrack, fromTrack] = parameter.log && min > 0 ? [Math.log, Math.exp] : [Number, Number];
  const whole = parameter.type === 'int', readout = element('output');
  const show = number => { readout.value = `${whole ? number : Number(number.toPrecision(4))} ${unit}`; };
  const input = element('input', { type: 'range', min: toTrack(min), max: toTrack(max), step: 'any', value: toTrack(value) });
  input.oninput = () => {
    const number = whole ? Math.round(fromTrack(input.value)) : fromTrack(input.value);
    set(number);
    show(number);
  };
  show(value);
  return [readout, input];
}

function inputsFor(parameter, values) {
  const { name, type } = parameter, value = values[name];
  if (type === 'bool') {
    return [element('input', { type: 'checkbox', checked: Boolean(value), oninput() { values[name] = Number(this.checked); } })];
  }
  if (type === 'color') {
    // A picker holds nothing above 1, so the colour keeps its own brightness.
    const scale = Math.max(1, ...value), hex = new THREE.Color(...value).multiplyScalar(1 / scale).getHexString();
    return [element('input', { type: 'color', value: `#${hex}`, oninput() { values[name] = new THREE.Color(this.value).multiplyScalar(scale).toArray(); } })];
  }
  if (Array.isArray(value)) return value.flatMap((number, i) => slider(parameter, number, changed => { value[i] = changed; }));
  return slider(parameter, value, changed => { values[name] = changed; });
}

export function addControls(form, body, manifest) {
  const groups = element('div');
  const rebuild = () => groups.replaceChildren(...[...new Set(manifest.parameters.map(({ group }) => group))].map(group => {
    const rows = manifest.parameters.filter(parameter => parameter.group === group).map(parameter =>
      element('label', { title: parameter.help ?? '' }, element('span', {}, parameter.name), ...inputsFor(parameter, body.parameters)));
    return element('fieldset', {}, element('legend', {}, group ?? 'Parameters'), ...rows);
  }));
  if (manifest.variants.length > 0) {
    const options = ['Defaults', ...manifest.variants.map(({ name }) => name)].map(name => element('option', {}, name));
    form.append(element('select', {
      ariaLabel: 'Variant',
      oninput() {
        body.applyVariant(manifest.variants[this.selectedIndex - 1]?.name);
        rebuild();
      },
    }, ...options));
  }
  form.append(groups);
  rebuild();
}
