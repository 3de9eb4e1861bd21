import { createElement, type IconNode } from 'lucide';

type Child = Node | string;

/** Builds an element. Strings become text nodes, so users' text stays text. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], 'innerHTML'>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** An element of index.html. */
export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

interface ButtonOptions {
  icon?: IconNode;
  /** Shows the icon alone; the label remains as the name and the tooltip. */
  iconOnly?: boolean;
  tip?: string;
  className?: string;
}

export function button(label: string, onClick: () => void, options: ButtonOptions = {}): HTMLButtonElement {
  const { icon, iconOnly, tip = label, className = '' } = options;
  const element = el('button', { type: 'button', className: `button ${className}`, title: tip, ariaLabel: label });
  if (icon) element.append(createElement(icon, { 'aria-hidden': 'true' }));
  if (iconOnly) element.classList.add('icon-only');
  else element.append(el('span', {}, label));
  element.addEventListener('click', () => onClick());
  return element;
}

export function iconButton(label: string, icon: IconNode, onClick: () => void, tip?: string): HTMLButtonElement {
  return button(label, onClick, { icon, iconOnly: true, tip });
}

export function fillCanvas(canvas: HTMLCanvasElement, pixels: Uint8ClampedArray, width: number, height: number): void {
  // Setting a size, even the same one, lays the page out again.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(pixels as ImageDataArray, width, height), 0, 0);
}

const BY_DECIMALS: Intl.NumberFormat[] = [];

/** A length with as many decimals as its size calls for. */
export function inMetres(value: number): string {
  const digits = Math.abs(value) < 10 ? 2 : Math.abs(value) < 100 ? 1 : 0;
  BY_DECIMALS[digits] ??= new Intl.NumberFormat('en', { maximumFractionDigits: digits });
  return `${BY_DECIMALS[digits].format(value)} m`;
}

/** Opens the system's file picker. */
export function chooseFiles(onChoose: (files: File[]) => void, { multiple = true } = {}): void {
  const input = el('input', { type: 'file', multiple });
  input.addEventListener('change', () => input.files?.length && onChoose([...input.files]));
  input.click();
}
